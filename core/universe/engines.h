#pragma once

#include <optional>
#include "core/io/value_parsers.h"
#include "core/platform/work_context.h"
#include "core/stepping/cpu/cpu_stepper.h"
#include "core/universe/hashlife/tree.h"

namespace golad {

/// A `Stepper` works through the rows of a board. HashLife steps only the plane.
enum class StepMethod : std::uint8_t { Rows, HashLife };

/// What `--backend` names and a report shows: a method, and the backend that it runs on.
struct EngineKind {
  /// A backend alone stands for its stepper.
  constexpr EngineKind(Backend backend = Backend::Cpu, StepMethod its_method = StepMethod::Rows)
      : runs_on(backend), method(its_method) {}

  Backend runs_on;
  StepMethod method;

  friend constexpr auto operator<=>(EngineKind, EngineKind) = default;
};

inline constexpr EngineKind kHashLife{Backend::Cpu, StepMethod::HashLife};

constexpr std::string_view name_of(EngineKind kind) {
  return kind == kHashLife ? "hashlife" : name_of(kind.runs_on);
}

constexpr const char* title_of(EngineKind kind) {
  return kind == kHashLife ? "HashLife" : title_of(kind.runs_on);
}

/// The backends' names, and then HashLife's.
inline constexpr auto kEngineNames = [] {
  std::array<std::string_view, kBackendNames.size() + 1> names;
  *std::ranges::copy(kBackendNames, names.begin()).out = name_of(kHashLife);
  return names;
}();

/// Throws `BadInput` unless `name` is one of those.
[[nodiscard]] inline EngineKind parse_engine_kind(std::string_view name) {
  const std::size_t index = parse_choice(name, kEngineNames);
  return index < kBackendNames.size() ? static_cast<Backend>(index) : kHashLife;
}

/// Why HashLife cannot step cells under this automaton, or nothing if it can.
[[nodiscard]] std::optional<std::string> why_not_hashlife(const Automaton& automaton);

/// Every kind but `Auto` that can step cells under this automaton.
[[nodiscard]] std::vector<EngineKind> engine_kinds_for(Automaton automaton);

/// What steps a universe at the moment. `Stepper` says what each of these is.
struct Engine {
  EngineKind backend = {};
  Hardware hardware = Hardware::Cpu;
  std::string device;
  std::string driver = {};
  std::string tuning = {};
  double skipped_updates = 0;
};

/// What may step the plane. With both, it is whichever is faster at the time. What HashLife
/// cannot step goes to `dense`, or else to the CPU.
struct PlaneEngines {
  bool hashlife = true;
  LoadStepper dense = {};
  /// For HashLife's squares.
  double most_bytes = usual_tree_bytes();
  /// For HashLife.
  int threads = 1;
  /// Stops the chores that take longer than `advance_for` allows.
  WorkContext context = {};
};

/// What may step a pattern.
struct Engines {
  LoadStepper board = cpu_loader();
  PlaneEngines plane = {};
};

}  // namespace golad
