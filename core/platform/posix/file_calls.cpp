#include "core/platform/file_calls.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>

#include "core/base/error.h"

namespace golad {
namespace {

namespace fs = std::filesystem;

void check_errno(bool succeeded) {
  if (!succeeded) throw std::system_error(errno, std::generic_category());
}

int open_and_lock(const fs::path& path, int flags) {
  while (true) {
    const int descriptor = open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC | flags, 0666);
    check_errno(descriptor >= 0);
    // Where the file system has no locks, saving must still work.
    while (flock(descriptor, LOCK_EX) != 0 && errno == EINTR) {
    }
    // Whoever held it before us has removed it.
    struct stat held {};
    struct stat named {};
    if (fstat(descriptor, &held) != 0 ||
        (stat(path.c_str(), &named) == 0 && named.st_ino == held.st_ino)) {
      return descriptor;
    }
    close(descriptor);
  }
}

}  // namespace

fs::path file_to_replace(const fs::path& path) {
  struct stat old {};
  const bool replaces = stat(path.c_str(), &old) == 0;
  check_errno(replaces || (errno == ENOENT && path.has_filename()));
  if (replaces && !S_ISREG(old.st_mode)) throw Failure("it is not a regular file");
  if (replaces) check_errno(access(path.c_str(), W_OK) == 0);
  if (std::error_code ignored; fs::equivalent(path, "/dev/stdout", ignored))
    throw Failure("standard output goes there");
  fs::path target = path;
  while (fs::is_symlink(target)) target = target.parent_path() / fs::read_symlink(target);
  return target;
}

int create_and_hold(const fs::path& path) { return open_and_lock(path, O_EXCL); }

int wait_and_hold(const fs::path& path) { return open_and_lock(path, O_NOFOLLOW); }

void remove_and_close(const fs::path& path, int descriptor) noexcept {
  unlink(path.c_str());
  close(descriptor);
}

void remove_unless_held(const fs::path& path) noexcept {
  const int descriptor = open(path.c_str(), O_WRONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
  if (descriptor < 0) return;
  if (flock(descriptor, LOCK_EX | LOCK_NB) == 0) unlink(path.c_str());
  close(descriptor);
}

int duplicate_descriptor(int descriptor) {
  const int second = fcntl(descriptor, F_DUPFD_CLOEXEC, 0);
  check_errno(second >= 0);
  return second;
}

void copy_permissions(const fs::path& from, const fs::path& /*to*/, int descriptor) {
  if (struct stat old{}; stat(from.c_str(), &old) == 0) fchmod(descriptor, old.st_mode & 0777);
}

void flush_to_disk(int descriptor) { check_errno(fsync(descriptor) == 0); }

void replace_file(const fs::path& target, const fs::path& replacement) {
  check_errno(rename(replacement.c_str(), target.c_str()) == 0);
}

std::string host_name() {
  std::array<char, 256> host{};
  gethostname(host.data(), host.size() - 1);
  return host.data();
}

}  // namespace golad
