#pragma once

#include <utility>

#include "gpu/cuda/host/driver_api.h"

namespace golad::gpu::cuda {

/// A device's primary context. It is current only during a call, so any thread may use it, and a
/// program that links the library keeps its own current context.
///
/// Once a kernel has faulted, the driver fails every call for as long as the process lives.
class PrimaryContext {
 public:
  PrimaryContext(DriverApi api, int device) : api_(std::move(api)), device_(device) {
    api_.check(api_.retain_context(&handle_, device), "opening the device");
  }
  PrimaryContext& operator=(PrimaryContext&&) = delete;
  ~PrimaryContext() { api_.release_context(device_); }

  [[nodiscard]] const DriverApi& api() const { return api_; }

  template <class Function, class... Arguments>
  [[nodiscard]] Status try_call(Function DriverApi::*function, Arguments... arguments) const {
    const Status pushed = api_.push_context(handle_);
    if (pushed != Status::Success) return pushed;
    const Status status = (api_.*function)(arguments...);
    ContextHandle popped = nullptr;
    api_.pop_context(&popped);
    return status;
  }

  /// Throws `Failure`.
  template <class Function, class... Arguments>
  void call(const char* doing, Function DriverApi::*function, Arguments... arguments) const {
    api_.check(try_call(function, arguments...), doing);
  }

  /// For destructors. It waits first, since an exception may have left kernels running. If either
  /// call fails, the context is lost, and what it held is gone with it.
  template <class Function, class Handle>
  void destroy(Function DriverApi::*function, Handle handle) const {
    static_cast<void>(try_call(&DriverApi::synchronize));
    static_cast<void>(try_call(function, handle));
  }

 private:
  DriverApi api_;
  int device_;
  ContextHandle handle_ = nullptr;
};

}  // namespace golad::gpu::cuda
