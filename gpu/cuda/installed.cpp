// Gives the host code this machine's driver and this build's toolkit.

#include "core/io/embedded.h"
#include "core/platform/shared_library.h"
#include "gpu/cuda/cuda_device.h"
#include "gpu/cuda/host/cards.h"
#include "gpu/cuda/nvrtc.h"
#include "gpu/cuda/platform/library_names.h"

namespace golad {
EmbeddedFiles embedded_cuda_files();
}

namespace golad::gpu {
namespace cuda {

Toolkit toolkit_of_build() {
  return {GOLAD_CUDA_VERSION, find_embedded(embedded_cuda_files(), "kernels.fatbin"),
          compile_kernel};
}

namespace {

/// Linking to the driver would keep the program from starting where there is none.
DriverApi installed_driver() {
  const SharedLibrary library(driver_library_name());
  if (!library) throw Absent(kNoCudaDriver);
  DriverApi api;
#define GOLAD_FIND(name, symbol, ...) api.name = library.function<Status(__VA_ARGS__)>(#symbol);
  GOLAD_CUDA_CALLS(GOLAD_FIND)
#undef GOLAD_FIND
  return api;
}

Cards& installed_cards() {
  // Never destroyed: when the process ends, the driver may have shut down first.
  static Cards& cards = *new Cards(installed_driver(), toolkit_of_build());
  return cards;
}

}  // namespace
}  // namespace cuda

std::vector<DeviceInfo> cuda_devices() { return cuda::installed_cards().devices(); }

std::unique_ptr<Device> open_cuda_device(const DeviceChoice& choice) {
  return cuda::installed_cards().open(choice);
}

}  // namespace golad::gpu
