#pragma once

#include <optional>
#include <string>

namespace golad {

enum class StandardStream { Input, Output, Error };

[[nodiscard]] bool is_terminal(StandardStream stream);

/// Call it before anything is printed.
void prepare_console();
/// A program that was started by a double click on Windows gets a console, which this closes.
void close_own_console();
/// Shows a message in a box, where a program on Windows has no console to print it in.
void alert_if_no_console(const std::string& message);

[[nodiscard]] bool can_read_input_at_once();
/// Waits for bytes of standard input. It is empty at the end, or if Ctrl-C comes first.
[[nodiscard]] std::string read_some_input();

/// A descriptor that its owner may close, or -1.
[[nodiscard]] int reopen_standard_input();

struct TerminalSize {
  int columns = 0;
  int rows = 0;
};

/// Of the terminal that standard output goes to, if there is one and it tells.
[[nodiscard]] std::optional<TerminalSize> terminal_size();

}  // namespace golad
