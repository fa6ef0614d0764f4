#pragma once

#include <filesystem>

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
  int descriptor_;
  bool is_granted_;
};

}  // namespace golad
