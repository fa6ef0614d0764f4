#include "core/platform/signals.h"

#include <atomic>
#include <csignal>

#include "core/platform/windows/win32.h"

namespace golad {
namespace {

std::atomic<void (*)(int)> stop_handler = nullptr;
std::atomic<bool> is_asked_to_stop = false;

/// Windows calls this on a thread of its own.
BOOL WINAPI on_console_event(DWORD event) {
  const bool is_key = event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT;
  if (is_key && is_asked_to_stop) return FALSE;
  stop_handler.load()(is_key ? SIGINT : SIGTERM);
  is_asked_to_stop = true;
  // A console that closes ends the program when this returns, or else after five seconds.
  if (!is_key) Sleep(INFINITE);
  return TRUE;
}

}  // namespace

void catch_stop_signals(void (*handler)(int signal)) {
  if (stop_handler.exchange(handler) == nullptr) SetConsoleCtrlHandler(on_console_event, TRUE);
}

bool has_stop_signal_come() { return is_asked_to_stop; }

void exit_from_handler(int status, std::initializer_list<std::string_view> last_words) {
  for (const std::string_view words : last_words) {
    DWORD written = 0;
    WriteFile(GetStdHandle(STD_ERROR_HANDLE), words.data(), words.size(), &written, nullptr);
  }
  ExitProcess(status);
}

// A write never raises a signal here.
void ignore_write_signals() {}

}  // namespace golad
