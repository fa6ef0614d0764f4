#pragma once

#include "commands/bench/results.h"
#include "commands/document.h"
#include "core/io/text_reader.h"

namespace golad::commands {

/// A list with an entry for each measurement. Each has the format's version and its machine, so
/// that the list is also a flat table.
[[nodiscard]] Document document_of(SharedResults all);

/// Whether the text starts as such a list does.
[[nodiscard]] bool holds_bench_results(TextReader& text);
/// Reads any version of it. Entries that have no name get the file's. Throws `BadInput`.
[[nodiscard]] std::vector<BenchResults> read_bench_results(TextReader text);

}  // namespace golad::commands
