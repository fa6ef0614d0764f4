#include "viewer/sandbox/state/shelf.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <climits>
#include <cstdlib>
#include <cstring>

#include "core/base/error.h"

namespace golad::viewer {

namespace fs = std::filesystem;

Shelf::Shelf(fs::path folder)
    : folder_(std::move(folder)),
      descriptor_(open(folder_.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC)),
      // Where the file system has no locks, a board had better be offered twice than never.
      is_ours_(descriptor_ >= 0 &&
               (flock(descriptor_, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)) {}

Shelf::~Shelf() {
  if (descriptor_ >= 0) close(descriptor_);
}

std::shared_ptr<Shelf> Shelf::make(const fs::path& root) {
  std::error_code told_below;
  create_directories(root, told_below);
  std::string folder = root / "XXXXXX";
  if (mkdtemp(folder.data()) == nullptr) {
    throw Failure("cannot write in " + root.string() + ": " + std::strerror(errno));
  }
  return std::make_shared<Shelf>(folder);
}

std::shared_ptr<Shelf> Shelf::find_abandoned(const fs::path& root) {
  std::shared_ptr<Shelf> latest;
  auto latest_time = fs::file_time_type::min();
  std::error_code absent;
  for (const fs::directory_entry& entry : fs::directory_iterator(root, absent)) {
    const auto shelf = std::make_shared<Shelf>(entry.path());
    if (!shelf->is_ours_) continue;
    const fs::path file = shelf->board_file();
    if (file.empty()) {
      shelf->remove();
    } else if (const auto time = last_write_time(file, absent); time >= latest_time) {
      latest = shelf;
      latest_time = time;
    }
  }
  return latest;
}

fs::path Shelf::board_file() const {
  std::error_code absent;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder_, absent)) {
    if (entry.path().native().ends_with(".rle")) return entry.path();
  }
  return {};
}

fs::path Shelf::place_for(const std::string& name) const {
  const fs::path file = board_file();
  return !file.empty() ? file : folder_ / (name.size() <= NAME_MAX ? name : "board.rle");
}

void Shelf::remove() const {
  std::error_code stays;
  remove_all(folder_, stays);
}

}  // namespace golad::viewer
