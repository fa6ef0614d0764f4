#include "core/platform/held_file.h"

#include <fmt/core.h>

#include <algorithm>
#include <mutex>
#include <random>
#include <set>

#include "core/platform/file_calls.h"

namespace golad {
namespace {

namespace fs = std::filesystem;

/// The locks of another machine may not show here, so its drafts count as left behind only after
/// this long without a write.
constexpr std::chrono::hours kTimeToGoStale{1};

/// How the drafts of this machine begin.
std::string own_prefix() {
  return fmt::format(".golad-{:08x}-", std::hash<std::string>()(host_name()) & 0xffffffff);
}

bool is_draft(const fs::path& name) {
  return std::ranges::equal(
      name.native(), std::string_view(".golad-########-########.tmp"), [](auto c, char wanted) {
        return wanted == '#' ? (c >= '0' && c <= '9') || (c >= 'a' && c <= 'f') : c == wanted;
      });
}

bool may_be_left_behind(const fs::path& draft) {
  std::error_code gone;
  return draft.filename().string().starts_with(own_prefix()) ||
         last_write_time(draft, gone) < fs::file_time_type::clock::now() - kTimeToGoStale;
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
    const fs::path& file = entry->path();
    if (is_draft(file.filename()) && may_be_left_behind(file)) remove_unless_held(file);
  }
}

}  // namespace

HeldFile HeldFile::draft_in(const fs::path& folder) {
  clear_stale_drafts(folder);
  const fs::path path = folder / fmt::format("{}{:08x}.tmp", own_prefix(), std::random_device()());
  return {path, create_and_hold(path)};
}

HeldFile HeldFile::lock_in(const fs::path& folder) {
  const fs::path path = folder / ".golad.lock";
  return {path, wait_and_hold(path)};
}

HeldFile::~HeldFile() { remove_and_close(path_, descriptor_); }

}  // namespace golad
