#include "core/platform/atomic_file.h"

#include <fmt/core.h>
#include <zlib.h>

#include <cerrno>
#include <utility>

#include "core/base/error.h"
#include "core/base/letter_case.h"
#include "core/platform/file_calls.h"
#include "core/platform/held_file.h"

namespace golad {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail_to_write(const fs::path& path, std::string_view cause) {
  throw Failure(fmt::format("cannot write {}: {}", path.string(), cause));
}

/// Calls `job`, and says of any failure that it was one to write `path`.
template <class Job>
auto writing(const fs::path& path, const Job& job) {
  try {
    return job();
  } catch (const std::system_error& error) {
    fail_to_write(path, error.code().message());
  } catch (const Failure& error) {
    fail_to_write(path, error.what());
  }
}

/// A file beside the target, which either takes the target's place or vanishes.
class Draft {
 public:
  explicit Draft(fs::path path)
      : path_(std::move(path)),
        target_(writing(path_, [&] { return file_to_replace(path_); })),
        file_(writing(path_, [&] { return HeldFile::draft_in(target_.parent_path()); })) {
    copy_permissions(target_, file_.path(), file_.descriptor());
    // The stream gets a descriptor of its own, so that the lock outlasts it. zlib's mode "T" writes
    // the bytes as they are.
    const bool packs = has_ending(path_.string(), ".gz");
    stream_ = gzdopen(writing(path_, [&] { return duplicate_descriptor(file_.descriptor()); }),
                      packs ? "w1" : "wT");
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
    check(gzclose(std::exchange(stream_, nullptr)) == Z_OK);
    writing(path_, [&] {
      flush_to_disk(file_.descriptor());
      replace_file(target_, file_.path());
    });
  }

 private:
  void check(bool succeeded) const {
    if (!succeeded) fail_to_write(path_, std::generic_category().message(errno));
  }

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
        fmt::format("{}-{}{}", path.stem().string(), number, path.extension().string()));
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
  const HeldFile lock =
      writing(path, [&] { return HeldFile::lock_in(file_to_replace(path).parent_path()); });
  job();
}

void check_writable(const fs::path& path) { const Draft draft(path); }

}  // namespace golad
