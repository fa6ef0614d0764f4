#pragma once

#include "commands/document.h"

namespace golad::commands {

/// The document as one line of JSON, with its line end.
[[nodiscard]] std::string json_text(const Document& document);
/// An object's members come in the order of their keys. Throws `BadInput`, with the line and column
/// of a fault in the syntax.
[[nodiscard]] Document parse_json(std::string_view text);

}  // namespace golad::commands
