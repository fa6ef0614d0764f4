#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "gpu/cuda/host/cards.h"

namespace golad::gpu::cuda {

// A stand-in for NVIDIA's driver, written from its documentation. It runs kernels on the CPU, and
// fails the test at any call, or leak, that the documentation does not allow. Names of kernels and
// sizes of arguments are compared with the real fatbin, in a build that has one.

struct StandInCard {
  int architecture = 90;
  /// Each runs `kStandInOccupancy` blocks at a time.
  int multiprocessors = 1;
  std::size_t memory_bytes = 1'000'000'000;
};

inline constexpr int kStandInOccupancy = 9;

struct StandInSetup {
  std::vector<StandInCard> cards{{}};
  /// How many minor versions the driver is older than the toolkit.
  int minor_versions_behind = 0;
  /// Stands for NVRTC, which is absent if this is empty. It may give an empty text for a cubin.
  decltype(Toolkit::compile) compile = nullptr;
  /// Sees each call's symbol first, and may fail it. `IllegalAddress` is a kernel's fault, after
  /// which every call that uses the current context fails.
  std::function<Status(std::string_view symbol)> inject = nullptr;
};

struct StandIn {
  DriverApi api;
  Toolkit toolkit;
};

/// Only one thread at a time may be in a call to any stand-in.
[[nodiscard]] StandIn make_stand_in(StandInSetup setup = {});

/// The real host code, on a stand-in.
[[nodiscard]] std::unique_ptr<Device> open_on_stand_in(StandInSetup setup = {});

}  // namespace golad::gpu::cuda
