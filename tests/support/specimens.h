#pragma once

#include "core/analysis/specimen.h"
#include "core/formats/built_in_patterns.h"
#include "tests/support/boards.h"

namespace golad {

/// On the plane, unless its rule names a board.
inline analysis::Specimen specimen_of_text(const std::string& text) {
  return analysis::specimen_of(open_text(text));
}

inline analysis::Specimen built_in_specimen(std::string_view id) {
  return specimen_of_text(std::string(built_in_pattern(id).rle));
}

}  // namespace golad
