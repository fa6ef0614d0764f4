#include "core/formats/atomic_file.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

#include <cerrno>
#include <cstring>
#include <random>
#include <utility>

#include "core/base/error.h"
#include "core/base/text.h"

namespace golad {
namespace {

namespace fs = std::filesystem;

/// A file beside the target, which either takes the target's place or vanishes.
class Draft {
 public:
  explicit Draft(fs::path path) : path_(std::move(path)), target_(path_) {
    struct stat old {};
    const bool replaces = stat(path_.c_str(), &old) == 0;
    check(replaces || (errno == ENOENT && path_.has_filename()));
    if (replaces && !S_ISREG(old.st_mode)) fail("it is not a regular file");
    if (replaces) check(access(path_.c_str(), W_OK) == 0);
    if (std::error_code ignored; fs::equivalent(path_, "/dev/stdout", ignored))
      fail("standard output goes there");
    // A link stays a link, and the file it leads to is replaced.
    while (fs::is_symlink(target_)) target_ = target_.parent_path() / fs::read_symlink(target_);

    draft_ = target_.parent_path() / fmt::format(".golad-{:08x}.tmp", std::random_device()());
    descriptor_ = open(draft_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    check(descriptor_ >= 0);
    if (replaces) fchmod(descriptor_, old.st_mode & 0777);
    // zlib's mode "T" writes the bytes as they are.
    stream_ = gzdopen(descriptor_, has_ending(path_.native(), ".gz") ? "w1" : "wT");
  }

  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;

  ~Draft() {
    if (stream_ != nullptr) gzclose(stream_);
    unlink(draft_.c_str());
  }

  void write(std::string_view bytes) {
    check(gzfwrite(bytes.data(), 1, bytes.size(), stream_) == bytes.size());
  }

  void commit() {
    check(gzflush(stream_, Z_FINISH) == Z_OK);
    check(fsync(descriptor_) == 0);
    check(gzclose(std::exchange(stream_, nullptr)) == Z_OK);
    check(rename(draft_.c_str(), target_.c_str()) == 0);
  }

 private:
  [[noreturn]] void fail(std::string_view cause) const {
    throw Failure(fmt::format("cannot write {}: {}", path_.string(), cause));
  }

  void check(bool succeeded) const {
    if (!succeeded) fail(std::strerror(errno));
  }

  fs::path path_;
  fs::path target_;
  fs::path draft_;
  int descriptor_ = -1;
  gzFile stream_ = nullptr;
};

}  // namespace

void write_file(const fs::path& path, const std::function<void(const Sink&)>& write) {
  Draft draft(path);
  write([&](std::string_view bytes) { draft.write(bytes); });
  draft.commit();
}

void check_writable(const fs::path& path) { const Draft draft(path); }

}  // namespace golad
