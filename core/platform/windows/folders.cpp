#include "core/platform/folders.h"

#include <fmt/core.h>

#include "core/platform/windows/win32.h"

namespace golad {

namespace fs = std::filesystem;

// An open folder could not be listed by others, so the claim is an event that is named after it.
FolderClaim::FolderClaim(const fs::path& folder) {
  BY_HANDLE_FILE_INFORMATION facts{};
  if (GetFileInformationByHandle(open_to_ask(folder.c_str()).get(), &facts) == 0 ||
      (facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) == 0)
    return;
  const std::wstring name =
      to_utf16(fmt::format(R"(Global\golad-folder-{:x}-{:x}-{:x})", facts.dwVolumeSerialNumber,
                           facts.nFileIndexHigh, facts.nFileIndexLow));
  OwnedHandle event(CreateEventW(nullptr, FALSE, FALSE, name.c_str()));
  is_granted_ = event && GetLastError() != ERROR_ALREADY_EXISTS;
  if (is_granted_) handle_ = reinterpret_cast<std::intptr_t>(event.release());
}

FolderClaim::~FolderClaim() {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): it is a handle
  if (is_granted_) CloseHandle(reinterpret_cast<HANDLE>(handle_));
}

// The standard library would take \\server\share for a folder of the current drive.
fs::path full_path(const fs::path& path, std::error_code& error) {
  std::wstring full(GetFullPathNameW(path.c_str(), 0, nullptr, nullptr), L'\0');
  full.resize(GetFullPathNameW(path.c_str(), full.size(), full.data(), nullptr));
  error.assign(full.empty() ? static_cast<int>(GetLastError()) : 0, std::system_category());
  return full;
}

std::vector<fs::path> drives() {
  std::vector<fs::path> roots;
  for (DWORD bits = GetLogicalDrives(), letter = 'A'; bits != 0; bits >>= 1, ++letter) {
    if ((bits & 1) != 0) roots.emplace_back(static_cast<char>(letter) + std::string(":\\"));
  }
  return roots;
}

std::optional<FileStamp> stamp_of(const fs::path& file) {
  BY_HANDLE_FILE_INFORMATION facts{};
  if (GetFileInformationByHandle(open_to_ask(file.c_str()).get(), &facts) == 0) return std::nullopt;
  const auto joined = [](std::uint64_t high, DWORD low) { return high << 32 | low; };
  return FileStamp{
      joined(facts.ftLastWriteTime.dwHighDateTime, facts.ftLastWriteTime.dwLowDateTime),
      joined(facts.nFileSizeHigh, facts.nFileSizeLow)};
}

}  // namespace golad
