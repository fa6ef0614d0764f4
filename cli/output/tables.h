#pragma once

#include "commands/backends/compared_backends.h"
#include "commands/run/report.h"

namespace golad::cli {

void print_table(const RunReport& report);
/// As rows under a table, or else on standard error.
void print_absences(const Absences& absences, bool under_table);

}  // namespace golad::cli
