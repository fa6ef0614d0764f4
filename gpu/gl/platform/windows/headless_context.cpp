#include <glad/gl.h>
#include <windows.h>

#include <array>
#include <future>
#include <thread>

#include "core/base/error.h"
#include "gpu/gl/context.h"

namespace golad::gl {
namespace {

constexpr const wchar_t* kWindowClass = L"GOLAD compute";

/// WGL has no context without a window. A window ends with the thread that made it, and must
/// answer messages, so this one has a thread of its own.
class HiddenWindow {
 public:
  HiddenWindow() {
    std::promise<HWND> made;
    std::future<HWND> window = made.get_future();
    thread_ = std::thread(&HiddenWindow::run, std::move(made));
    window_ = window.get();
  }
  HiddenWindow& operator=(HiddenWindow&&) = delete;
  ~HiddenWindow() {
    if (window_ != nullptr) PostMessageW(window_, WM_QUIT, 0, 0);
    thread_.join();
  }

  /// The window's own, which needs no releasing. Null if there is no desktop.
  [[nodiscard]] HDC surface() const { return window_ != nullptr ? GetDC(window_) : nullptr; }

 private:
  static void run(std::promise<HWND> made) {
    WNDCLASSW kind{};
    kind.style = CS_OWNDC;
    kind.lpfnWndProc = DefWindowProcW;
    kind.hInstance = GetModuleHandleW(nullptr);
    kind.lpszClassName = kWindowClass;
    RegisterClassW(&kind);
    HWND window = CreateWindowW(kWindowClass, L"", WS_POPUP | WS_CLIPSIBLINGS | WS_CLIPCHILDREN, 0,
                                0, 1, 1, nullptr, nullptr, kind.hInstance, nullptr);
    made.set_value(window);
    if (window == nullptr) return;
    for (MSG message{}; GetMessageW(&message, nullptr, 0, 0) > 0;) DispatchMessageW(&message);
    DestroyWindow(window);
  }

  std::thread thread_;
  HWND window_ = nullptr;
};

/// Those of OpenGL 1.1 are in the library, and only later ones come from the driver.
GLADapiproc address_of(const char* name) {
  PROC address = GetProcAddress(GetModuleHandleW(L"opengl32.dll"), name);
  return reinterpret_cast<GLADapiproc>(address != nullptr ? address : wglGetProcAddress(name));
}

/// Null if the driver has no OpenGL 4.3.
HGLRC create_context(HDC surface) {
  PIXELFORMATDESCRIPTOR format{};
  format.nSize = sizeof format;
  format.nVersion = 1;
  format.dwFlags = PFD_DRAW_TO_WINDOW | PFD_SUPPORT_OPENGL | PFD_DOUBLEBUFFER;
  format.cColorBits = 24;
  if (SetPixelFormat(surface, ChoosePixelFormat(surface, &format), &format) == 0) return nullptr;
  // Only while an old kind of context is current can the call for a new kind be found.
  HGLRC old = wglCreateContext(surface);
  if (old == nullptr) return nullptr;
  HDC callers_surface = wglGetCurrentDC();
  HGLRC callers = wglGetCurrentContext();
  wglMakeCurrent(surface, old);
  const auto create =
      reinterpret_cast<HGLRC (*)(HDC, HGLRC, const int*)>(address_of("wglCreateContextAttribsARB"));
  constexpr int kMajorVersion = 0x2091;
  constexpr int kMinorVersion = 0x2092;
  constexpr std::array kWanted{kMajorVersion, 4, kMinorVersion, 3, 0};
  HGLRC context = create != nullptr ? create(surface, nullptr, kWanted.data()) : nullptr;
  wglMakeCurrent(callers_surface, callers);
  wglDeleteContext(old);
  return context;
}

class HeadlessContext final : public Context {
 public:
  HeadlessContext() {
    if (context_ == nullptr) {
      throw gpu::Absent("the graphics driver has no OpenGL 4.3; update it, or use the cpu backend");
    }
  }
  ~HeadlessContext() override { wglDeleteContext(context_); }

  void lock() override {
    if (wglMakeCurrent(surface_, context_) == 0)
      throw Failure("Windows cannot make an OpenGL context current");
  }

  void unlock() override { wglMakeCurrent(nullptr, nullptr); }

 private:
  HiddenWindow window_;
  HDC surface_ = window_.surface();
  HGLRC context_ = create_context(surface_);
};

std::shared_ptr<Context> open_context() {
  auto context = std::make_shared<HeadlessContext>();
  const std::lock_guard current(*context);
  if (GLAD_GL_VERSION_4_3 == 0 && gladLoadGL(address_of) == 0)
    throw Failure("cannot load OpenGL's functions");
  return context;
}

}  // namespace

// Windows chooses the card, and offers no other.
std::vector<gpu::DeviceInfo> headless_devices() { return {describe_device(*open_context())}; }

std::shared_ptr<Context> open_headless_context(const gpu::DeviceChoice& choice,
                                               bool hardware_only) {
  std::shared_ptr context = open_context();
  const std::vector all{describe_device(*context)};
  if (hardware_only && all[0].kind == gpu::DeviceKind::Software)
    throw gpu::Absent("OpenGL is drawn in software here");
  // It throws if another device is wanted.
  std::ignore = choose_device(all, choice, Backend::Gl);
  return context;
}

}  // namespace golad::gl
