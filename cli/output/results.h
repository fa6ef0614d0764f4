#pragma once

#include "cli/output/terminal.h"
#include "commands/document.h"

namespace golad::cli {

/// One line, with its line end.
[[nodiscard]] std::string json_text(const Document& document);
inline void print_json(const Document& document) { print_text(json_text(document)); }

}  // namespace golad::cli
