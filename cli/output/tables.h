#pragma once

#include "gpu/compare/lineup.h"
#include "gpu/compare/report.h"

namespace golad::cli {

void print_table(const Report& report);
/// As rows under a table, or else on standard error.
void print_absences(const Absences& absences, bool under_table);

}  // namespace golad::cli
