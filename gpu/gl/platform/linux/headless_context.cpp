#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <glad/gl.h>

#include <algorithm>
#include <mutex>
#include <vector>

#include "core/base/error.h"
#include "core/io/text.h"
#include "core/platform/shared_library.h"
#include "gpu/gl/context.h"

namespace golad::gl {
namespace {

/// Loaded when it is first needed, so that the library also runs where there is none.
struct Egl {
  SharedLibrary library{"libEGL.so.1"};
  // NOLINTBEGIN(bugprone-macro-parentheses): it declares the name
#define GOLAD_EGL(name, symbol) \
  decltype(&(symbol)) name = library.function<decltype(symbol)>(#symbol)
  // NOLINTEND(bugprone-macro-parentheses)
  GOLAD_EGL(destroy_context, eglDestroyContext);
  GOLAD_EGL(make_current, eglMakeCurrent);
  GOLAD_EGL(bind_api, eglBindAPI);
  GOLAD_EGL(query_string, eglQueryString);
  GOLAD_EGL(get_address, eglGetProcAddress);
  GOLAD_EGL(get_display, eglGetPlatformDisplay);
  GOLAD_EGL(initialize, eglInitialize);
  GOLAD_EGL(choose_config, eglChooseConfig);
  GOLAD_EGL(create_context, eglCreateContext);
#undef GOLAD_EGL
};

const Egl& egl() {
  try {
    static const Egl loaded;
    return loaded;
  } catch (const Failure&) {
    throw gpu::Absent("there is no libEGL; install the graphics driver, or use the cpu backend");
  }
}

class HeadlessContext final : public Context {
 public:
  HeadlessContext(EGLDisplay display, EGLContext context) : display_(display), context_(context) {}
  // The display stays: EGL gives every context on a device the same one.
  // NOLINTNEXTLINE(bugprone-exception-escape): EGL was loaded before this was made
  ~HeadlessContext() override { egl().destroy_context(display_, context_); }

  void lock() override {
    if (egl().make_current(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, context_) == EGL_FALSE) {
      throw Failure("EGL cannot make its context current");
    }
  }

  void unlock() override {
    egl().bind_api(EGL_OPENGL_API);
    egl().make_current(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
  }

 private:
  EGLDisplay display_;
  EGLContext context_;
};

bool lists(const char* extensions, std::string_view name) {
  return extensions != nullptr && std::ranges::count(split(extensions), name) > 0;
}

/// What EGL lists. It may be a node that no driver can drive, or that Mesa draws for in software.
struct EglDevice {
  EGLenum platform;
  void* device;
  bool may_be_hardware;
};

/// Hardware first. None is started yet, since a software renderer takes long to load.
std::vector<EglDevice> egl_nodes() {
  const char* extensions = egl().query_string(EGL_NO_DISPLAY, EGL_EXTENSIONS);
  std::vector<EglDevice> found;
  if (lists(extensions, "EGL_EXT_platform_device")) {
    const auto query_devices =
        reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(egl().get_address("eglQueryDevicesEXT"));
    const auto query_string = reinterpret_cast<PFNEGLQUERYDEVICESTRINGEXTPROC>(
        egl().get_address("eglQueryDeviceStringEXT"));
    constexpr EGLint kMostDevices = 64;
    EGLDeviceEXT devices[kMostDevices];
    EGLint count = 0;
    if (query_devices(kMostDevices, devices, &count) == EGL_FALSE) count = 0;
    for (EGLint at = 0; at < count; ++at) {
      const bool software =
          lists(query_string(devices[at], EGL_EXTENSIONS), "EGL_MESA_device_software");
      found.push_back({EGL_PLATFORM_DEVICE_EXT, devices[at], !software});
    }
    std::stable_partition(found.begin(), found.end(),
                          [](EglDevice one) { return one.may_be_hardware; });
  }
  if (lists(extensions, "EGL_MESA_platform_surfaceless")) {
    found.push_back({EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, false});
  }
  return found;
}

std::shared_ptr<Context> try_to_open(const EglDevice& node) {
  EGLDisplay display = egl().get_display(node.platform, node.device, nullptr);
  if (display == EGL_NO_DISPLAY || egl().initialize(display, nullptr, nullptr) == EGL_FALSE ||
      egl().bind_api(EGL_OPENGL_API) == EGL_FALSE) {
    return nullptr;
  }
  constexpr EGLint kConfig[] = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE,
                                EGL_OPENGL_BIT, EGL_NONE};
  constexpr EGLint kVersion[] = {EGL_CONTEXT_MAJOR_VERSION, 4, EGL_CONTEXT_MINOR_VERSION, 3,
                                 EGL_NONE};
  EGLConfig config = nullptr;
  EGLint configs = 0;
  if (egl().choose_config(display, kConfig, &config, 1, &configs) == EGL_FALSE || configs == 0) {
    return nullptr;
  }
  EGLContext handle = egl().create_context(display, config, EGL_NO_CONTEXT, kVersion);
  if (handle == EGL_NO_CONTEXT) return nullptr;
  auto context = std::make_shared<HeadlessContext>(display, handle);
  try {
    const std::lock_guard current(*context);
    return GLAD_GL_VERSION_4_3 != 0 || gladLoadGL(egl().get_address) != 0 ? context : nullptr;
  } catch (const Failure&) {
    return nullptr;
  }
}

struct Opened {
  gpu::DeviceInfo info;
  std::shared_ptr<Context> context;
};

enum class Software { Never, IfNothingElse, Too };

/// Those that can be driven, the fastest kind and the most memory first.
std::vector<Opened> open_all(Software software) {
  std::vector<Opened> all;
  bool has_software = false;
  for (const EglDevice& node : egl_nodes()) {
    const bool wants_software =
        !has_software &&
        (software == Software::Too || (software == Software::IfNothingElse && all.empty()));
    // That platform leads to one of the devices again.
    const bool repeats = node.platform == EGL_PLATFORM_SURFACELESS_MESA && !all.empty();
    if (repeats || (!node.may_be_hardware && !wants_software)) continue;
    const std::shared_ptr context = try_to_open(node);
    if (!context) continue;
    const gpu::DeviceInfo info = describe_device(*context);
    if (info.kind == gpu::DeviceKind::Software && !wants_software) continue;
    has_software = has_software || info.kind == gpu::DeviceKind::Software;
    all.push_back({info, context});
  }
  std::ranges::stable_sort(
      all, {}, [](const Opened& one) { return std::pair(one.info.kind, -one.info.memory_bytes); });
  return all;
}

std::vector<gpu::DeviceInfo> infos_of(const std::vector<Opened>& all) {
  if (all.empty()) {
    throw gpu::Absent(
        "EGL finds no device with OpenGL 4.3; update the graphics driver, or use the cpu backend");
  }
  std::vector<gpu::DeviceInfo> infos(all.size());
  std::ranges::transform(all, infos.begin(), &Opened::info);
  return infos;
}

}  // namespace

std::vector<gpu::DeviceInfo> headless_devices() { return infos_of(open_all(Software::Too)); }

std::shared_ptr<Context> open_headless_context(const gpu::DeviceChoice& choice,
                                               bool hardware_only) {
  const std::vector all = open_all(hardware_only           ? Software::Never
                                   : choice.wanted.empty() ? Software::IfNothingElse
                                                           : Software::Too);
  return all[choose_device(infos_of(all), choice, Backend::Gl)].context;
}

}  // namespace golad::gl
