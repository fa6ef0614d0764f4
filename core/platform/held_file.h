#pragma once

#include <filesystem>
#include <utility>

namespace golad {

/// A hidden working file, which is locked for as long as this lives, and then removed. The lock
/// ends with its process, so a file that nobody holds was left by a crash. Making one may throw
/// `std::system_error`.
class HeldFile {
 public:
  /// A new file in `folder`, to take another's place. The first in each folder clears
  /// away those that crashes left there.
  [[nodiscard]] static HeldFile draft_in(const std::filesystem::path& folder);
  /// The one lock of `folder`. It waits until no other program holds that.
  [[nodiscard]] static HeldFile lock_in(const std::filesystem::path& folder);

  HeldFile& operator=(HeldFile&&) = delete;
  ~HeldFile();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  [[nodiscard]] int descriptor() const { return descriptor_; }

 private:
  HeldFile(std::filesystem::path path, int descriptor)
      : path_(std::move(path)), descriptor_(descriptor) {}

  std::filesystem::path path_;
  int descriptor_;
};

}  // namespace golad
