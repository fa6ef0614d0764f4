#pragma once

#include <fmt/core.h>

#include "cli/output/terminal.h"
#include "commands/backends/compared_backends.h"
#include "commands/json.h"

namespace golad::cli {

inline void print_json(const Document& document) { print_text(json_text(document)); }

/// Prints the backends that took no part as rows under a table, or else on standard error.
inline void print_absences(const Absences& absences, bool under_table) {
  for (const auto& [backend, reason] : absences) {
    if (under_table) {
      fmt::print("{:<10} not run: {}\n", name_of(backend), with_flags(reason));
    } else {
      tell(fmt::format("{} not run: {}", name_of(backend), reason));
    }
  }
}

}  // namespace golad::cli
