#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <vector>

namespace golad {

/// Claims a folder for as long as this and its process live. Unlike a `HeldFile` it never waits,
/// and leaves nothing in the folder.
class FolderClaim {
 public:
  explicit FolderClaim(const std::filesystem::path& folder);
  FolderClaim& operator=(FolderClaim&&) = delete;
  ~FolderClaim();

  /// False if it is no folder, or is claimed already. Where the file system has no locks, every
  /// claim is granted.
  [[nodiscard]] bool is_granted() const { return is_granted_; }

 private:
  std::intptr_t handle_ = -1;
  bool is_granted_ = false;
};

/// From the root, and with no "." or "..".
[[nodiscard]] std::filesystem::path full_path(const std::filesystem::path& path,
                                              std::error_code& error);

/// The roots of the drives, on a system that has them.
[[nodiscard]] std::vector<std::filesystem::path> drives();

/// What changes whenever a file is written. On Windows, `last_write_time` has only whole seconds.
struct FileStamp {
  std::uint64_t time = 0;
  std::uint64_t bytes = 0;

  bool operator==(const FileStamp&) const = default;
};
/// Nothing if there is no such file.
[[nodiscard]] std::optional<FileStamp> stamp_of(const std::filesystem::path& file);

}  // namespace golad
