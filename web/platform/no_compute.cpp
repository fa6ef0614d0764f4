#include "gpu/gl/gl_device.h"

namespace golad::gl {
namespace {

[[noreturn]] void fail_for_lack_of_compute() { throw gpu::Absent("WebGL has no compute shaders"); }

}  // namespace

gpu::DeviceInfo describe_device(Context& /*context*/) { fail_for_lack_of_compute(); }

std::vector<gpu::DeviceInfo> headless_devices() { fail_for_lack_of_compute(); }

std::shared_ptr<Context> open_headless_context(const gpu::DeviceChoice& /*choice*/,
                                               bool /*hardware_only*/) {
  fail_for_lack_of_compute();
}

std::unique_ptr<gpu::Device> open_device(const std::shared_ptr<Context>& /*context*/,
                                         const DeviceOptions& /*options*/) {
  fail_for_lack_of_compute();
}

}  // namespace golad::gl
