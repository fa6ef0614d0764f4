#include "viewer/sandbox/state/shelf.h"

#include "core/formats/save.h"

namespace golad::viewer {

namespace fs = std::filesystem;

Shelf::Shelf(fs::path folder) : folder_(std::move(folder)), claim_(folder_) {}

std::shared_ptr<Shelf> Shelf::make(const fs::path& root) {
  return std::make_shared<Shelf>(make_unique_folder(root));
}

std::shared_ptr<Shelf> Shelf::find_abandoned(const fs::path& root) {
  std::shared_ptr<Shelf> latest;
  auto latest_time = fs::file_time_type::min();
  std::error_code absent;
  for (const fs::directory_entry& entry : fs::directory_iterator(root, absent)) {
    const auto shelf = std::make_shared<Shelf>(entry.path());
    // Where the file system has no locks, a board had better be offered twice than never.
    if (!shelf->claim_.is_granted()) continue;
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
    if (entry.path().extension() == ".rle" || entry.path().extension() == ".mc")
      return entry.path();
  }
  return {};
}

void Shelf::keep(const Pattern& board, const std::string& name, const Progress& progress) const {
  const fs::path old = board_file();
  fs::path file = !old.empty() ? old : folder_ / (fits_as_file_name(name) ? name : "board");
  save_world(file.replace_extension(
                 usual_extension(board.is_plane() ? board.tree()->population().total() : 0)),
             board, progress);
  if (!old.empty() && old != file) fs::remove(old);
}

void Shelf::remove() const {
  std::error_code stays;
  remove_all(folder_, stays);
}

}  // namespace golad::viewer
