#include "core/platform/held_file.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <fnmatch.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <ctime>
#include <mutex>
#include <random>
#include <set>

namespace golad {
namespace {

namespace fs = std::filesystem;

/// The locks of another machine may not show here, so its drafts count as left behind only after
/// this long without a write.
constexpr std::time_t kSecondsToGoStale = 3600;

/// How the drafts of this machine begin.
std::string own_prefix() {
  std::array<char, 256> host{};
  gethostname(host.data(), host.size() - 1);
  return fmt::format(".golad-{:08x}-", std::hash<std::string_view>()(host.data()) & 0xffffffff);
}

bool is_draft(const std::string& name) {
  std::string digits;
  for (int digit = 0; digit < 8; ++digit) digits += "[0-9a-f]";
  return fnmatch(fmt::format(".golad-{0}-{0}.tmp", digits).c_str(), name.c_str(), 0) == 0;
}

void remove_if_stale(const fs::path& draft) {
  const int descriptor = open(draft.c_str(), O_WRONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
  if (descriptor < 0) return;
  struct stat status {};
  if (flock(descriptor, LOCK_EX | LOCK_NB) == 0 && fstat(descriptor, &status) == 0 &&
      (draft.filename().native().starts_with(own_prefix()) ||
       std::time(nullptr) - status.st_mtime > kSecondsToGoStale)) {
    unlink(draft.c_str());
  }
  close(descriptor);
}

/// Once for each folder, or writing many files there would take quadratic time.
void clear_stale_drafts(const fs::path& folder) {
  static std::mutex mutex;
  static std::set<fs::path> cleared;
  const std::scoped_lock lock(mutex);
  if (!cleared.insert(folder).second) return;
  std::error_code error;
  for (fs::directory_iterator entry(folder / ".", error), end; !error && entry != end;
       entry.increment(error)) {
    const std::string name = entry->path().filename();
    if (name.starts_with(".golad-") && is_draft(name)) remove_if_stale(entry->path());
  }
}

}  // namespace

HeldFile HeldFile::draft_in(const fs::path& folder) {
  clear_stale_drafts(folder);
  return {folder / fmt::format("{}{:08x}.tmp", own_prefix(), std::random_device()()), O_EXCL};
}

HeldFile HeldFile::lock_in(const fs::path& folder) { return {folder / ".golad.lock", O_NOFOLLOW}; }

HeldFile::HeldFile(fs::path path, int flags) : path_(std::move(path)) {
  while ((descriptor_ = open(path_.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC | flags, 0666)) >= 0) {
    // Where the file system has no locks, saving must still work.
    while (flock(descriptor_, LOCK_EX) != 0 && errno == EINTR) {
    }
    // Whoever held it before us has removed it.
    struct stat held {};
    struct stat named {};
    if (fstat(descriptor_, &held) != 0 ||
        (stat(path_.c_str(), &named) == 0 && named.st_ino == held.st_ino)) {
      return;
    }
    close(descriptor_);
  }
}

HeldFile::~HeldFile() {
  if (descriptor_ < 0) return;
  unlink(path_.c_str());
  close(descriptor_);
}

}  // namespace golad
