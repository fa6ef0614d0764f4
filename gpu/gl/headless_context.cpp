#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <glad/gl.h>

#include <algorithm>
#include <mutex>
#include <vector>

#include "core/base/error.h"
#include "core/base/text.h"
#include "gpu/gl/context.h"

namespace golad::gl {
namespace {

class HeadlessContext final : public Context {
 public:
  HeadlessContext(EGLDisplay display, EGLContext context) : display_(display), context_(context) {}
  // The display stays: EGL gives every context on a device the same one.
  ~HeadlessContext() override { eglDestroyContext(display_, context_); }

  void lock() override {
    if (eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, context_) == EGL_FALSE) {
      throw Failure("EGL cannot make its context current");
    }
  }

  void unlock() override {
    eglBindAPI(EGL_OPENGL_API);
    eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
  }

 private:
  EGLDisplay display_;
  EGLContext context_;
};

bool lists(const char* extensions, std::string_view name) {
  return extensions != nullptr && std::ranges::count(split(extensions), name) > 0;
}

struct Candidate {
  EGLenum platform;
  void* device;
  bool hardware;
};

/// Hardware first. None is started yet, since a software renderer takes long to load.
std::vector<Candidate> candidates() {
  const char* extensions = eglQueryString(EGL_NO_DISPLAY, EGL_EXTENSIONS);
  std::vector<Candidate> found;
  if (lists(extensions, "EGL_EXT_platform_device")) {
    const auto query_devices =
        reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"));
    const auto query_string = reinterpret_cast<PFNEGLQUERYDEVICESTRINGEXTPROC>(
        eglGetProcAddress("eglQueryDeviceStringEXT"));
    constexpr EGLint kMostDevices = 32;
    EGLDeviceEXT devices[kMostDevices];
    EGLint count = 0;
    if (query_devices(kMostDevices, devices, &count) == EGL_FALSE) count = 0;
    for (EGLint at = 0; at < count; ++at) {
      const bool software =
          lists(query_string(devices[at], EGL_EXTENSIONS), "EGL_MESA_device_software");
      found.push_back({EGL_PLATFORM_DEVICE_EXT, devices[at], !software});
    }
    std::stable_partition(found.begin(), found.end(), [](auto one) { return one.hardware; });
  }
  if (lists(extensions, "EGL_MESA_platform_surfaceless")) {
    found.push_back({EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, false});
  }
  return found;
}

std::shared_ptr<Context> try_to_open(const Candidate& candidate) {
  EGLDisplay display = eglGetPlatformDisplay(candidate.platform, candidate.device, nullptr);
  if (display == EGL_NO_DISPLAY || eglInitialize(display, nullptr, nullptr) == EGL_FALSE ||
      eglBindAPI(EGL_OPENGL_API) == EGL_FALSE) {
    return nullptr;
  }
  constexpr EGLint kConfig[] = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE,
                                EGL_OPENGL_BIT, EGL_NONE};
  constexpr EGLint kVersion[] = {EGL_CONTEXT_MAJOR_VERSION, 4, EGL_CONTEXT_MINOR_VERSION, 3,
                                 EGL_NONE};
  EGLConfig config = nullptr;
  EGLint configs = 0;
  if (eglChooseConfig(display, kConfig, &config, 1, &configs) == EGL_FALSE || configs == 0) {
    return nullptr;
  }
  EGLContext handle = eglCreateContext(display, config, EGL_NO_CONTEXT, kVersion);
  if (handle == EGL_NO_CONTEXT) return nullptr;
  auto context = std::make_shared<HeadlessContext>(display, handle);
  const std::lock_guard current(*context);
  return GLAD_GL_VERSION_4_3 != 0 || gladLoadGL(eglGetProcAddress) != 0 ? context : nullptr;
}

}  // namespace

std::shared_ptr<Context> open_headless_context(bool hardware_only, int index) {
  std::vector all = candidates();
  if (const auto gpus = std::ranges::count(all, true, &Candidate::hardware); gpus > 0) {
    std::rotate(all.begin(), all.begin() + index % gpus, all.begin() + gpus);
  }
  for (const Candidate& candidate : all) {
    if (hardware_only && !candidate.hardware) continue;
    if (auto context = try_to_open(candidate)) return context;
  }
  throw Failure(
      "EGL finds no device with OpenGL 4.3; update the graphics driver, or use the cpu backend");
}

}  // namespace golad::gl
