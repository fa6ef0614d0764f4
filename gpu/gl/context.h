#pragma once

#include <memory>
#include <mutex>

#include "core/base/error.h"

namespace golad::gl {

/// An OpenGL 4.3 context whose functions are loaded. Locking it makes it current on this thread,
/// so `std::lock_guard` scopes its use.
class Context {
 public:
  Context() = default;
  Context(const Context&) = delete;
  Context& operator=(const Context&) = delete;
  virtual ~Context() = default;

  virtual void lock() = 0;
  virtual void unlock() = 0;
};

/// For destructors. If the context is lost, so are the objects that `release` would have deleted.
template <class Release>
void with_context_if_any(Context& context, Release release) noexcept {
  try {
    const std::lock_guard current(context);
    release();
  } catch (const Failure&) {
    return;
  }
}

/// A context with no window, through EGL, on real hardware if there is any; `index` picks among
/// several, round and round. Throws `Failure`.
[[nodiscard]] std::shared_ptr<Context> open_headless_context(bool hardware_only = false,
                                                             int index = 0);

}  // namespace golad::gl
