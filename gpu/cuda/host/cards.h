#pragma once

#include <mutex>
#include <vector>

#include "gpu/cuda/host/card.h"
#include "gpu/device/device.h"

namespace golad::gpu::cuda {

/// A driver's devices. Each stays open once it has been used, since opening one is slow.
class Cards {
 public:
  /// Throws `Absent` if there is no device, and otherwise `Failure`.
  Cards(DriverApi api, Toolkit toolkit);

  [[nodiscard]] std::vector<DeviceInfo> devices() const;
  /// Any thread may call it, and the device may outlive this.
  [[nodiscard]] std::unique_ptr<Device> open(const DeviceChoice& choice = {});

 private:
  DriverApi api_;
  Toolkit toolkit_;
  std::vector<CardFacts> facts_;
  std::mutex mutex_;
  std::vector<std::shared_ptr<Card>> opened_;
};

}  // namespace golad::gpu::cuda
