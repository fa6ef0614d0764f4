#include "core/platform/console.h"

#include <io.h>

#include <array>
#include <future>
#include <thread>

#include "core/platform/windows/win32.h"

namespace golad {
namespace {

constexpr DWORD kMillisecondsBetweenLooks = 5;

HANDLE handle_of(StandardStream stream) {
  constexpr std::array kNumbers{STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE};
  return GetStdHandle(kNumbers[static_cast<int>(stream)]);
}

/// Empty for Ctrl-C, and for Ctrl-Z at the start of a line.
std::string read_typed_line() {
  constexpr wchar_t kControlZ = 26;
  std::array<wchar_t, 4096> typed{};
  DWORD count = 0;
  ReadConsoleW(handle_of(StandardStream::Input), typed.data(), typed.size(), &count, nullptr);
  // Ctrl-C ends the call a little before its handler runs.
  for (int look = 0; count == 0 && look < 100 && !has_stop_signal_come(); ++look)
    Sleep(kMillisecondsBetweenLooks);
  return typed[0] == kControlZ ? "" : to_utf8({typed.data(), count});
}

/// A console shows what is typed only while a program reads, so a thread does that meanwhile.
std::future<std::string>& line_being_typed() {
  static std::future<std::string> line;
  if (!line.valid()) {
    std::packaged_task<std::string()> reading(read_typed_line);
    line = reading.get_future();
    std::thread(std::move(reading)).detach();
  }
  return line;
}

/// Has a console take UTF-8 and colors for as long as the program runs.
class ConsoleModes {
 public:
  ConsoleModes() {
    SetConsoleOutputCP(CP_UTF8);
    for (auto& [stream, mode] : before_) {
      if (GetConsoleMode(handle_of(stream), &mode) != 0)
        SetConsoleMode(handle_of(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
  }
  ConsoleModes& operator=(ConsoleModes&&) = delete;
  ~ConsoleModes() {
    std::fflush(stdout);
    for (const auto& [stream, mode] : {before_[1], before_[0]})
      SetConsoleMode(handle_of(stream), mode);
    SetConsoleOutputCP(code_page_);
  }

 private:
  UINT code_page_ = GetConsoleOutputCP();
  std::array<std::pair<StandardStream, DWORD>, 2> before_{
      {{StandardStream::Output, 0}, {StandardStream::Error, 0}}};
};

bool& has_no_error_stream() {
  static bool has_none = GetFileType(handle_of(StandardStream::Error)) == FILE_TYPE_UNKNOWN;
  return has_none;
}

/// Or each line that is printed would fail.
void discard_output() {
  std::freopen("NUL", "wb", stdout);
  std::freopen("NUL", "wb", stderr);
}

}  // namespace

void prepare_console() {
  if (has_no_error_stream()) return discard_output();
  static const ConsoleModes modes;
  // Or a console could be given a character one byte at a time.
  std::setvbuf(stderr, nullptr, _IOFBF, BUFSIZ);
}

void close_own_console() {
  DWORD only = 0;
  if (GetConsoleProcessList(&only, 1) != 1 || !is_terminal(StandardStream::Error)) return;
  discard_output();
  FreeConsole();
  has_no_error_stream() = true;
}

void alert_if_no_console(const std::string& message) {
  if (has_no_error_stream())
    MessageBoxW(nullptr, to_utf16(message).c_str(), L"GOLAD", MB_OK | MB_ICONERROR);
}

bool is_terminal(StandardStream stream) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(stream), &mode) != 0;
}

bool can_read_input_at_once() {
  if (is_terminal(StandardStream::Input))
    return line_being_typed().wait_for(std::chrono::seconds(0)) == std::future_status::ready;
  // The call fails on a file and at the end of a pipe, and neither would have to wait.
  DWORD bytes = 0;
  return PeekNamedPipe(handle_of(StandardStream::Input), nullptr, 0, nullptr, &bytes, nullptr) ==
             0 ||
         bytes > 0;
}

std::string read_some_input() {
  for (; !can_read_input_at_once(); Sleep(kMillisecondsBetweenLooks)) {
    if (has_stop_signal_come()) return "";
  }
  if (is_terminal(StandardStream::Input)) return line_being_typed().get();
  std::array<char, 4096> bytes{};
  DWORD count = 0;
  ReadFile(handle_of(StandardStream::Input), bytes.data(), bytes.size(), &count, nullptr);
  return {bytes.data(), count};
}

int reopen_standard_input() { return _dup(0); }

std::optional<TerminalSize> terminal_size() {
  CONSOLE_SCREEN_BUFFER_INFO screen{};
  if (GetConsoleScreenBufferInfo(handle_of(StandardStream::Output), &screen) == 0)
    return std::nullopt;
  const SMALL_RECT& shown = screen.srWindow;
  return TerminalSize{.columns = shown.Right - shown.Left + 1,
                      .rows = shown.Bottom - shown.Top + 1};
}

}  // namespace golad
