#include "core/base/error.h"
#include "gpu/cuda/cuda_device.h"

namespace golad::gpu {

std::unique_ptr<Device> open_cuda_device(int /*index*/) {
  throw Failure("this build has no CUDA: it was configured without the toolkit");
}

}  // namespace golad::gpu
