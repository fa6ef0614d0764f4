#pragma once

#include <memory>
#include <mutex>
#include <vector>

#include "gpu/device/catalog.h"

namespace golad::gl {

/// An OpenGL 4.3 context whose functions are loaded. Locking it makes it current on this thread,
/// so `std::lock_guard` scopes its use.
class Context {
 public:
  Context& operator=(Context&&) = delete;
  virtual ~Context() = default;

  virtual void lock() = 0;
  virtual void unlock() = 0;
};

[[nodiscard]] gpu::DeviceInfo describe_device(Context& context);

// Both throw `gpu::Absent` if there is no such device.

/// Those that can be driven with no window, the likeliest to be fast first.
[[nodiscard]] std::vector<gpu::DeviceInfo> headless_devices();
[[nodiscard]] std::shared_ptr<Context> open_headless_context(const gpu::DeviceChoice& choice = {},
                                                             bool hardware_only = false);

}  // namespace golad::gl
