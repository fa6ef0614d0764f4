#include "core/platform/console.h"

#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <array>

namespace golad {

bool is_terminal(StandardStream stream) {
  constexpr std::array kDescriptors{STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO};
  return isatty(kDescriptors[static_cast<int>(stream)]) != 0;
}

// A terminal takes UTF-8 and colors as it is, and a desktop opens none for a program.
void prepare_console() {}
void close_own_console() {}
void alert_if_no_console(const std::string& /*message*/) {}

std::string read_some_input() {
  std::array<char, 4096> bytes{};
  const ssize_t count = read(STDIN_FILENO, bytes.data(), bytes.size());
  return {bytes.data(), count > 0 ? static_cast<std::size_t>(count) : 0};
}

bool can_read_input_at_once() {
  pollfd input{.fd = STDIN_FILENO, .events = POLLIN, .revents = 0};
  return poll(&input, 1, 0) > 0;
}

int reopen_standard_input() { return dup(STDIN_FILENO); }

std::optional<TerminalSize> terminal_size() {
  winsize size{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0) return std::nullopt;
  return TerminalSize{.columns = size.ws_col, .rows = size.ws_row};
}

}  // namespace golad
