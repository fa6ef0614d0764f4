#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace golad {

/// Takes a file's bytes, a piece at a time.
using Sink = std::function<void(std::string_view bytes)>;

/// All that `write` sends to its sink.
[[nodiscard]] inline std::string text_written_by(const std::function<void(const Sink&)>& write) {
  std::string text;
  write([&](std::string_view part) { text += part; });
  return text;
}

}  // namespace golad
