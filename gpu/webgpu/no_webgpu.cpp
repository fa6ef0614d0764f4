#include "gpu/webgpu/webgpu_device.h"

namespace golad::gpu {

std::string why_no_webgpu() {
  return "webgpu is the backend of the viewer in a browser; here, try option `backend=gl`";
}

std::unique_ptr<Device> open_webgpu_device() { throw Absent(why_no_webgpu()); }

}  // namespace golad::gpu
