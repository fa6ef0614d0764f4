#pragma once

#include <span>
#include <string>

#include "core/base/error.h"
#include "core/stepping/backend.h"

// The devices that a GPU backend could use, and choosing among them.

namespace golad::gpu {

/// The machine or the build has no such device at all. Unlike other failures, that is no news.
struct Absent : Failure {
  using Failure::Failure;
};

/// The fastest first.
enum class DeviceKind : std::uint8_t { Discrete, Integrated, Software };

[[nodiscard]] std::string_view name_of(DeviceKind kind);

struct DeviceInfo {
  std::string name;
  std::string driver;
  DeviceKind kind = DeviceKind::Discrete;
  /// 0 if the driver does not say.
  double memory_bytes = 0;
  /// Why it cannot be used, or empty.
  std::string problem = {};
};

struct DeviceChoice {
  /// A place in the backend's list, or part of a name. Empty for any of the fastest kind.
  std::string wanted;
  /// Which of those that fit, counted round and round, so that MPI ranks spread over them.
  int turn = 0;
};

/// A place in `devices`. Throws `Absent` if none fits, and `Failure` if none that fits can be used.
[[nodiscard]] std::size_t choose_device(std::span<const DeviceInfo> devices,
                                        const DeviceChoice& choice, Backend backend);

/// From OpenGL's name for it, since OpenGL has no other way to tell.
[[nodiscard]] DeviceKind kind_of_renderer(std::string_view renderer);

/// "13.0", for 13000 as CUDA counts.
[[nodiscard]] std::string cuda_version_text(int version);
inline constexpr const char* kNoCudaDriver = "CUDA needs an NVIDIA driver, and none is installed";
/// Throws `Failure` unless a driver for the one CUDA version runs the other's machine code.
void check_cuda_driver(int driver, int toolkit);

}  // namespace golad::gpu
