#pragma once

#include "cli/output/terminal.h"
#include "commands/census.h"

namespace golad::cli {

void print_table(const analysis::Census& census, int colors);
void print_table(const SoupCensus& result);
// A line for each kind of object.
void print_csv(const analysis::Census& census);
void print_csv(const SoupCensus& result);

}  // namespace golad::cli
