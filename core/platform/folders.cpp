#include "core/platform/folders.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <climits>
#include <cstdlib>
#include <cstring>

#include "core/base/error.h"

namespace golad {

std::filesystem::path make_unique_folder(const std::filesystem::path& root) {
  std::error_code told_below;
  create_directories(root, told_below);
  std::string folder = root / "XXXXXX";
  if (mkdtemp(folder.data()) == nullptr) {
    throw Failure("cannot write in " + root.string() + ": " + std::strerror(errno));
  }
  return folder;
}

bool fits_as_file_name(std::string_view name) { return name.size() <= NAME_MAX; }

FolderClaim::FolderClaim(const std::filesystem::path& folder)
    : descriptor_(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC)),
      is_granted_(descriptor_ >= 0 &&
                  (flock(descriptor_, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)) {}

FolderClaim::~FolderClaim() {
  if (descriptor_ >= 0) close(descriptor_);
}

}  // namespace golad
