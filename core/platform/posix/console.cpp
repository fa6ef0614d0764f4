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

bool has_input_ready() {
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
