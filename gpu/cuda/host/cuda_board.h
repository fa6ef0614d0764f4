#pragma once

#include "gpu/cuda/host/card.h"
#include "gpu/device/device.h"

namespace golad::gpu::cuda {

/// As `Device::allocate`. The card and `warn` must outlive the board.
[[nodiscard]] std::unique_ptr<DeviceBoard> allocate_board(BoardLayout layout, Card& card,
                                                          const Warn& warn);

}  // namespace golad::gpu::cuda
