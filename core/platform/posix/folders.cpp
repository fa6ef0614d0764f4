#include "core/platform/folders.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>

namespace golad {

FolderClaim::FolderClaim(const std::filesystem::path& folder) {
  const int descriptor = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
  handle_ = descriptor;
  is_granted_ =
      descriptor >= 0 && (flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK);
}

FolderClaim::~FolderClaim() {
  if (handle_ >= 0) close(static_cast<int>(handle_));
}

std::filesystem::path full_path(const std::filesystem::path& path, std::error_code& error) {
  return canonical(path, error);
}

std::vector<std::filesystem::path> drives() { return {}; }

std::optional<FileStamp> stamp_of(const std::filesystem::path& file) {
  std::error_code absent;
  const auto time = last_write_time(file, absent).time_since_epoch().count();
  const std::uintmax_t bytes = file_size(file, absent);
  if (absent) return std::nullopt;
  return FileStamp{static_cast<std::uint64_t>(time), bytes};
}

}  // namespace golad
