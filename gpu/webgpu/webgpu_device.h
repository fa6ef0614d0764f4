#pragma once

#include <memory>

#include "gpu/device/device.h"

namespace golad::gpu {

// WebGPU is a page's GPU backend. web/platform/ has it, and any other build only says so.

/// Why there can be none, as far as that is known without asking for a device. Otherwise empty.
[[nodiscard]] std::string why_no_webgpu();
/// Throws `Absent` if there is none. It and its boards wait for the browser, which the page's own
/// thread must not.
[[nodiscard]] std::unique_ptr<Device> open_webgpu_device();

}  // namespace golad::gpu
