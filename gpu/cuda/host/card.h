#pragma once

#include <memory>

#include "core/base/recent.h"
#include "gpu/cuda/host/module.h"
#include "gpu/cuda/host/toolkit.h"
#include "gpu/device/catalog.h"
#include "gpu/device/device.h"

namespace golad::gpu::cuda {

/// What the driver says of a device.
struct CardFacts {
  int handle = 0;
  DeviceInfo info;
  /// 90 for sm_90.
  int architecture = 0;
  int multiprocessors = 0;
  int driver_version = 0;
};

/// An open device and the code on it, which all its steppers share. Any thread may use it.
class Card {
 public:
  /// Throws `Failure`.
  Card(const DriverApi& api, Toolkit toolkit, CardFacts facts);

  [[nodiscard]] const CardFacts& facts() const { return facts_; }
  [[nodiscard]] const PrimaryContext& context() const { return context_; }
  [[nodiscard]] const Module& built_in() const { return built_in_; }
  /// Null if the recipe's gates cannot be compiled in this shape, or the result cannot be loaded.
  /// `warn` is told why, the first time.
  [[nodiscard]] std::shared_ptr<const Module> compiled(const Recipe& recipe, StripShape shape,
                                                       const Warn& warn);

 private:
  [[nodiscard]] Module load_built_in() const;

  Toolkit toolkit_;
  CardFacts facts_;
  PrimaryContext context_;
  Module built_in_;
  Recent<std::pair<Recipe, StripShape>, Module> compiled_;
};

/// As `Device::allocate`. The card and `warn` must outlive the board.
[[nodiscard]] std::unique_ptr<DeviceBoard> allocate_board(BoardLayout layout, Card& card,
                                                          const Warn& warn);

}  // namespace golad::gpu::cuda
