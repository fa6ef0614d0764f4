#pragma once

#include "cli/output/terminal.h"
#include "commands/backends/compared_backends.h"
#include "commands/json.h"

namespace golad::cli {

inline void print_json(const Document& document) { print_text(json_text(document)); }

/// Prints the backends that took no part as rows under a table, or else on standard error.
void print_absences(const Absences& absences, bool under_table);

}  // namespace golad::cli
