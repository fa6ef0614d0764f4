#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/error.h"
#include "core/io/text.h"
#include "tests/support/system.h"

// What the targets share.

namespace golad::fuzz {

using Texts = std::vector<std::string>;

inline void require(bool holds, const char* what) {
  if (!holds) throw std::logic_error(what);
}

template <class Write>
std::string written(Write write) {
  std::string text;
  write([&](std::string_view bytes) { text += bytes; });
  return text;
}

/// What we write ourselves must never be refused.
template <class Read>
auto read_back(Read read) {
  try {
    return read();
  } catch (const BadInput& error) {
    throw std::logic_error(std::string("our own text is refused: ") + error.what());
  }
}

inline std::string as_file(const std::string& input) {
  static const TempFolder folder;
  return folder.write("input", input);
}

inline Texts samples(std::string_view part_of_name, Texts more = {}) {
  for (const auto& file : std::filesystem::directory_iterator(GOLAD_SAMPLES)) {
    if (file.path().filename().string().find(part_of_name) != std::string::npos)
      more.push_back(read_file(file.path()));
  }
  return more;
}

}  // namespace golad::fuzz
