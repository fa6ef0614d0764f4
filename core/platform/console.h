#pragma once

#include <optional>

namespace golad {

enum class StandardStream { Input, Output, Error };

[[nodiscard]] bool is_terminal(StandardStream stream);

/// Whether reading standard input would not have to wait.
[[nodiscard]] bool has_input_ready();

/// A descriptor that its owner may close, or -1.
[[nodiscard]] int reopen_standard_input();

struct TerminalSize {
  int columns = 0;
  int rows = 0;
};

/// Of the terminal that standard output goes to, if there is one and it tells.
[[nodiscard]] std::optional<TerminalSize> terminal_size();

}  // namespace golad
