#include "core/platform/signals.h"

#include <unistd.h>

#include <csignal>

namespace golad {

void catch_stop_signals(void (*handler)(int signal)) {
  struct sigaction action {};
  action.sa_handler = handler;
  action.sa_flags = static_cast<int>(SA_RESETHAND);
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);
  // A terminal that closes may send this twice. Under nohup, it stays ignored.
  action.sa_flags = 0;
  if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) sigaction(SIGHUP, &action, nullptr);
}

void exit_from_handler(int status, std::initializer_list<std::string_view> last_words) {
  for (const std::string_view words : last_words) {
    if (write(STDERR_FILENO, words.data(), words.size()) < 0) break;
  }
  _exit(status);
}

void ignore_write_signals() {
  std::signal(SIGXFSZ, SIG_IGN);
  std::signal(SIGPIPE, SIG_IGN);
}

}  // namespace golad
