#include "core/platform/folders.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>

namespace golad {

FolderClaim::FolderClaim(const std::filesystem::path& folder)
    : descriptor_(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC)),
      is_granted_(descriptor_ >= 0 &&
                  (flock(descriptor_, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)) {}

FolderClaim::~FolderClaim() {
  if (descriptor_ >= 0) close(descriptor_);
}

}  // namespace golad
