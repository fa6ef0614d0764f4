#pragma once

#include <functional>
#include <memory>
#include <vector>

#include <span>
#include "commands/document.h"
#include "core/stepping/cpu/cpu_stepper.h"
#include "core/universe/universe.h"
#include "gpu/gl/context.h"

namespace golad {

struct BackendOptions {
  using Tell = std::function<void(const std::string&)>;

  EngineKind backend = Backend::Auto;
  /// For the CPU backend; 0 means one a core.
  int threads = 0;
  /// Gives the context for the OpenGL backend, or throws `Failure`. Without it, that is headless.
  std::function<std::shared_ptr<gl::Context>()> gl_context = {};
  Skipping skipping = Skipping::On;
  /// With one that is wanted, `Auto` takes the first GPU backend that has it.
  gpu::DeviceChoice device = {};
  /// How many will be stepped, if that is known. `Auto` starts no GPU that would not pay.
  std::optional<std::uint64_t> generations = {};

  /// In bytes, for HashLife.
  std::optional<double> memory = {};

  /// Off in a comparison, where a GPU that fails must not pass its work on to the CPU.
  bool may_recover = true;
  // Both are called on the stepper's thread.
  /// Told why a GPU that is there is not used, or steps more slowly than it could.
  Tell warn = [](const std::string&) {};
  /// Told when `Auto` moves the board.
  Tell note = [](const std::string&) {};
};

/// Throws `Failure`, with the reason, if the backend is not available. A GPU checks itself against
/// the CPU, and tunes itself, whenever it is given a board or a rule of a new kind.
[[nodiscard]] std::unique_ptr<Stepper> make_stepper(const BackendOptions& options);
[[nodiscard]] LoadStepper loader_of(BackendOptions options);
[[nodiscard]] Engines engines_of(const BackendOptions& options);

/// For trials against the reference. A GPU does no check of its own, and uses all its shapes.
[[nodiscard]] std::unique_ptr<Stepper> make_stepper_for_trials(const BackendOptions& options);
/// Trials are too small to have strips away from every edge. This finds the first shape of a GPU
/// backend's kernels that gets those wrong.
[[nodiscard]] std::optional<std::string> fault_in_any_shape(const BackendOptions& options);

/// The devices of one GPU backend, or why it has none.
struct DeviceList {
  Backend backend = Backend::Cuda;
  std::vector<gpu::DeviceInfo> devices;
  std::string absence;
};

[[nodiscard]] std::vector<DeviceList> list_devices();

namespace commands {
[[nodiscard]] Document document_of(std::span<const DeviceList> lists);
}

}  // namespace golad
