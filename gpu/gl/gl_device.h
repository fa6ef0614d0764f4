#pragma once

#include <memory>
#include <optional>

#include "gpu/device/device.h"
#include "gpu/gl/context.h"

namespace golad::gl {

/// Overrides of what the driver reports, for trying other drivers' cases on this one.
struct DeviceOptions {
  std::optional<std::int64_t> largest_buffer_bytes;
  std::optional<std::int64_t> most_groups;
  std::optional<compiler::GateWidth> gate_width;
  std::optional<int> most_fused_generations;
};

[[nodiscard]] std::unique_ptr<gpu::Device> open_device(const std::shared_ptr<Context>& context,
                                                       const DeviceOptions& options = {});

}  // namespace golad::gl
