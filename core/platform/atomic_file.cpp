#include "core/platform/atomic_file.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

#include <cerrno>
#include <cstring>
#include <utility>

#include "core/base/error.h"
#include "core/platform/held_file.h"

namespace golad {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail_to_write(const fs::path& path, std::string_view cause) {
  throw Failure(fmt::format("cannot write {}: {}", path.string(), cause));
}

void check_call(bool succeeded, const fs::path& path) {
  if (!succeeded) fail_to_write(path, std::strerror(errno));
}

/// The file to replace. A link stays a link, and the file it leads to is replaced.
fs::path target_of(const fs::path& path) {
  struct stat old {};
  const bool replaces = stat(path.c_str(), &old) == 0;
  check_call(replaces || (errno == ENOENT && path.has_filename()), path);
  if (replaces && !S_ISREG(old.st_mode)) fail_to_write(path, "it is not a regular file");
  if (replaces) check_call(access(path.c_str(), W_OK) == 0, path);
  if (std::error_code ignored; fs::equivalent(path, "/dev/stdout", ignored))
    fail_to_write(path, "standard output goes there");
  fs::path target = path;
  while (fs::is_symlink(target)) target = target.parent_path() / fs::read_symlink(target);
  return target;
}

/// A file beside the target, which either takes the target's place or vanishes.
class Draft {
 public:
  explicit Draft(fs::path path)
      : path_(std::move(path)),
        target_(target_of(path_)),
        file_(HeldFile::draft_in(target_.parent_path())) {
    check(file_.descriptor() >= 0);
    if (struct stat old{}; stat(target_.c_str(), &old) == 0)
      fchmod(file_.descriptor(), old.st_mode & 0777);
    // The stream gets a descriptor of its own, so that the lock outlasts it. zlib's mode "T" writes
    // the bytes as they are.
    stream_ = gzdopen(fcntl(file_.descriptor(), F_DUPFD_CLOEXEC, 0),
                      strcasecmp(path_.extension().c_str(), ".gz") == 0 ? "w1" : "wT");
    check(stream_ != nullptr);
  }

  Draft& operator=(Draft&&) = delete;

  ~Draft() {
    if (stream_ != nullptr) gzclose(stream_);
  }

  void write(std::string_view bytes) {
    check(gzfwrite(bytes.data(), 1, bytes.size(), stream_) == bytes.size());
  }

  void commit() {
    check(gzflush(stream_, Z_FINISH) == Z_OK);
    check(fsync(file_.descriptor()) == 0);
    check(gzclose(std::exchange(stream_, nullptr)) == Z_OK);
    check(rename(file_.path().c_str(), target_.c_str()) == 0);
  }

 private:
  void check(bool succeeded) const { check_call(succeeded, path_); }

  fs::path path_;
  fs::path target_;
  HeldFile file_;
  gzFile stream_ = nullptr;
};

}  // namespace

void write_file(const fs::path& path, const std::function<void(const Sink&)>& write) {
  Draft draft(path);
  write([&](std::string_view bytes) { draft.write(bytes); });
  draft.commit();
}

fs::path copy_under_new_name(const fs::path& path) {
  for (std::uint64_t number = 1;; ++number) {
    fs::path copy = path;
    copy.replace_filename(
        fmt::format("{}-{}{}", path.stem().native(), number, path.extension().native()));
    if (exists(symlink_status(copy))) continue;
    // A link is whole at once, and the file's next writing leaves it alone. Not every disk has
    // them.
    std::error_code error;
    create_hard_link(canonical(path), copy, error);
    if (error) copy_file(path, copy, error);
    if (!error) return copy;
    if (error != std::errc::file_exists) fail_to_write(copy, error.message());
  }
}

void with_file_locked(const fs::path& path, const std::function<void()>& job) {
  const HeldFile lock = HeldFile::lock_in(target_of(path).parent_path());
  check_call(lock.descriptor() >= 0, path);
  job();
}

void check_writable(const fs::path& path) { const Draft draft(path); }

}  // namespace golad
