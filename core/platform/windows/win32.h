#pragma once

#include <windows.h>

#include <memory>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

// What the files for Windows share.

namespace golad {

struct CloseWindowsHandle {
  void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using OwnedHandle = std::unique_ptr<void, CloseWindowsHandle>;

/// Null for either of the values by which Windows says that a call failed.
inline OwnedHandle owned(HANDLE handle) {
  return OwnedHandle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

inline void check_last_error(bool succeeded) {
  if (!succeeded) throw std::system_error(static_cast<int>(GetLastError()), std::system_category());
}

inline constexpr DWORD kShareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

/// A handle of a file or a folder that can only ask about it, and so hinders nobody.
inline OwnedHandle open_to_ask(const wchar_t* path) {
  return owned(
      CreateFileW(path, 0, kShareAll, nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr));
}

[[nodiscard]] std::wstring to_utf16(std::string_view text);
[[nodiscard]] std::string to_utf8(std::wstring_view text);

/// The words as one line, which a C program's start splits into the same words again.
[[nodiscard]] std::wstring command_line_of(const std::vector<std::string>& words);

/// Whether Ctrl-C or a closed console has asked the program to stop.
[[nodiscard]] bool has_stop_signal_come();

}  // namespace golad
