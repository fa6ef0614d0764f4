#include "core/platform/file_calls.h"

#include <fcntl.h>
#include <io.h>

#include <array>

#include "core/base/error.h"
#include "core/platform/folders.h"
#include "core/platform/stopwatch.h"
#include "core/platform/windows/win32.h"

// A file is held by being open: Windows then refuses whoever asks to have it alone.

namespace golad {
namespace {

namespace fs = std::filesystem;

/// A virus scanner, an indexer or another viewer opens a file only for a moment.
constexpr double kSecondsToWaitForFile = 3;
constexpr DWORD kMillisecondsBetweenTries = 10;

// NOLINTNEXTLINE(performance-no-int-to-ptr): it is a handle
HANDLE handle_of(int descriptor) { return reinterpret_cast<HANDLE>(_get_osfhandle(descriptor)); }

int descriptor_of(HANDLE file) {
  check_last_error(file != INVALID_HANDLE_VALUE);
  return _open_osfhandle(reinterpret_cast<std::intptr_t>(file), _O_WRONLY | _O_NOINHERIT);
}

HANDLE open_alone_to_remove(const fs::path& path, DWORD disposition) {
  return CreateFileW(path.c_str(), GENERIC_WRITE, 0, nullptr, disposition,
                     FILE_ATTRIBUTE_HIDDEN | FILE_FLAG_DELETE_ON_CLOSE, nullptr);
}

fs::path end_of_link(const fs::path& link) {
  const OwnedHandle file = open_to_ask(link.c_str());
  check_last_error(file != nullptr);
  std::wstring name(GetFinalPathNameByHandleW(file.get(), nullptr, 0, 0), L'\0');
  name.resize(GetFinalPathNameByHandleW(file.get(), name.data(), name.size(), 0));
  check_last_error(!name.empty());
  // The C library does not know these prefixes.
  return name.starts_with(LR"(\\?\UNC)") ? L'\\' + name.substr(7) : name.substr(4);
}

}  // namespace

fs::path file_to_replace(const fs::path& path) {
  if (path.filename().native().find_first_of(L"<>:\"|?*") != std::wstring::npos)
    throw Failure("Windows allows no colon, quote, bar, angle bracket, ? or * in a file's name");
  if (std::error_code no; full_path(path, no).native().starts_with(LR"(\\.\)"))
    throw Failure("Windows keeps that name for a device");
  const DWORD attributes = GetFileAttributesW(path.c_str());
  if (attributes == INVALID_FILE_ATTRIBUTES) {
    check_last_error(GetLastError() == ERROR_FILE_NOT_FOUND && path.has_filename());
    return path;
  }
  if ((attributes & FILE_ATTRIBUTE_DIRECTORY) != 0) throw Failure("it is not a regular file");
  if ((attributes & FILE_ATTRIBUTE_READONLY) != 0) throw Failure("it is read-only");
  return (attributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 ? end_of_link(path) : path;
}

int create_and_hold(const fs::path& path) {
  return descriptor_of(CreateFileW(path.c_str(), GENERIC_WRITE, kShareAll, nullptr, CREATE_NEW,
                                   FILE_ATTRIBUTE_NORMAL, nullptr));
}

int wait_and_hold(const fs::path& path) {
  for (Stopwatch denied;; Sleep(kMillisecondsBetweenTries)) {
    HANDLE file = open_alone_to_remove(path, OPEN_ALWAYS);
    if (file != INVALID_HANDLE_VALUE) return descriptor_of(file);
    if (GetLastError() == ERROR_SHARING_VIOLATION) denied = {};
    // Access is also denied while the last holder's file is being removed.
    const bool may_come_free =
        GetLastError() == ERROR_SHARING_VIOLATION || GetLastError() == ERROR_ACCESS_DENIED;
    check_last_error(may_come_free && denied.seconds() < kSecondsToWaitForFile);
  }
}

void remove_and_close(const fs::path& path, int descriptor) noexcept {
  DeleteFileW(path.c_str());
  _close(descriptor);
}

void remove_unless_held(const fs::path& path) noexcept {
  owned(open_alone_to_remove(path, OPEN_EXISTING));
}

int duplicate_descriptor(int descriptor) {
  HANDLE second = nullptr;
  check_last_error(DuplicateHandle(GetCurrentProcess(), handle_of(descriptor), GetCurrentProcess(),
                                   &second, 0, FALSE, DUPLICATE_SAME_ACCESS) != 0);
  return descriptor_of(second);
}

void copy_permissions(const fs::path& from, const fs::path& to, int /*descriptor*/) {
  DWORD bytes = 0;
  GetFileSecurityW(from.c_str(), DACL_SECURITY_INFORMATION, nullptr, 0, &bytes);
  std::vector<std::byte> access(bytes);
  if (GetFileSecurityW(from.c_str(), DACL_SECURITY_INFORMATION, access.data(), bytes, &bytes) != 0)
    SetFileSecurityW(to.c_str(), DACL_SECURITY_INFORMATION, access.data());
}

void flush_to_disk(int descriptor) {
  check_last_error(FlushFileBuffers(handle_of(descriptor)) != 0);
}

void replace_file(const fs::path& target, const fs::path& replacement) {
  for (const Stopwatch watch;; Sleep(kMillisecondsBetweenTries)) {
    if (MoveFileExW(replacement.c_str(), target.c_str(),
                    MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0)
      return;
    check_last_error(GetLastError() == ERROR_SHARING_VIOLATION ||
                     GetLastError() == ERROR_ACCESS_DENIED);
    if (watch.seconds() > kSecondsToWaitForFile)
      throw Failure("another program has it open, or it is protected; the old file is unchanged");
  }
}

std::string host_name() {
  std::array<wchar_t, MAX_COMPUTERNAME_LENGTH + 1> name{};
  DWORD length = name.size();
  GetComputerNameW(name.data(), &length);
  return to_utf8(name.data());
}

}  // namespace golad
