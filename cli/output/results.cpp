#include "cli/output/results.h"
#include <fmt/core.h>

namespace golad::cli {

void print_absences(const Absences& absences, bool under_table) {
  for (const auto& [backend, reason] : absences) {
    if (under_table) {
      fmt::print("{:<10} not run: {}\n", name_of(backend), with_flags(reason));
    } else {
      tell(fmt::format("{} not run: {}", name_of(backend), reason));
    }
  }
}

}  // namespace golad::cli
