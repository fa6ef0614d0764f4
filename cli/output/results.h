#pragma once

#include "cli/output/terminal.h"
#include "commands/backends/compared_backends.h"
#include "commands/document.h"

namespace golad::cli {

/// The document as one line of JSON, with its line end.
[[nodiscard]] std::string json_text(const Document& document);
inline void print_json(const Document& document) { print_text(json_text(document)); }

/// Prints the backends that took no part as rows under a table, or else on standard error.
void print_absences(const Absences& absences, bool under_table);

}  // namespace golad::cli
