#pragma once

#include "cli/output/analysis_json.h"

namespace golad::cli {

void print_table(const analysis::Census& census, int colors);
void print_table(const SearchResult& result);
// A line for each kind of object.
void print_csv(const analysis::Census& census);
void print_csv(const SearchResult& result);

}  // namespace golad::cli
