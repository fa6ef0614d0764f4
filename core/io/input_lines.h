#pragma once

#include <string>

// The lines that a person types, or that a file or a pipe gives in their place.

namespace golad {

/// Whether `read_input_line` would not have to wait.
[[nodiscard]] bool has_input_ready();
/// Flushes standard output, and reads a line as UTF-8, without its end. False at the end of the
/// input, or if Ctrl-C comes first. Of a line that is longer than `most`, the rest is dropped.
[[nodiscard]] bool read_input_line(std::string& line, std::size_t most = std::string::npos);

}  // namespace golad
