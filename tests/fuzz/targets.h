#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace golad::fuzz {

/// A parser, and what must hold of all that it accepts.
struct Target {
  std::string_view name;
  /// Throws `BadInput` for a refusal. Anything else that it throws is a fault.
  void (*run)(const std::string& input);
  /// Sound inputs to start from.
  std::vector<std::string> (*seeds)();
};

[[nodiscard]] std::span<const Target> targets();

}  // namespace golad::fuzz
