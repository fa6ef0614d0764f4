#include "gpu/cuda/host/driver_api.h"

#include <string>

#include "core/base/error.h"

namespace golad::gpu::cuda {

void DriverApi::check(Status status, const char* doing) const {
  if (status == Status::Success) return;
  const char* cause = nullptr;
  error_text(status, &cause);
  throw Failure(std::string("CUDA failed while ") + doing + ": " +
                (cause != nullptr ? cause : "error " + std::to_string(static_cast<int>(status))));
}

}  // namespace golad::gpu::cuda
