#pragma once

#include <string>

namespace golad {

/// What a reader must know of where figures were measured, apart from the GPUs.
struct Machine {
  /// With its number of threads.
  std::string processor;
  std::string memory;
  std::string system;
  /// GOLAD's version, and its compiler's.
  std::string program;
  std::string date;
};

[[nodiscard]] Machine this_machine();

}  // namespace golad
