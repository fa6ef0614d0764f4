#include "gpu/cuda/cuda_device.h"
#include "gpu/cuda/host/toolkit.h"
#include "gpu/cuda/nvrtc.h"

namespace golad::gpu {
namespace {

constexpr const char* kNoCuda = "this build has no CUDA: it was configured without the toolkit";

}  // namespace

std::vector<DeviceInfo> cuda_devices() { throw Absent(kNoCuda); }

std::unique_ptr<Device> open_cuda_device(const DeviceChoice& /*choice*/) { throw Absent(kNoCuda); }

cuda::Toolkit cuda::toolkit_of_build() { return {0, {}, compile_kernel}; }

bool cuda::has_nvrtc(int /*architecture*/) { return false; }

std::string cuda::compile_kernel(const compiler::Gates& /*gates*/, StripShape /*shape*/,
                                 int /*architecture*/) {
  throw Absent(kNoCuda);
}

}  // namespace golad::gpu
