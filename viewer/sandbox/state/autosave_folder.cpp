#include "viewer/sandbox/state/autosave_folder.h"

#include "core/formats/save.h"

namespace golad::viewer {

namespace fs = std::filesystem;

AutosaveFolder::AutosaveFolder(fs::path folder) : folder_(std::move(folder)), claim_(folder_) {}

std::shared_ptr<AutosaveFolder> AutosaveFolder::make(const fs::path& root) {
  return std::make_shared<AutosaveFolder>(make_unique_folder(root));
}

std::shared_ptr<AutosaveFolder> AutosaveFolder::find_abandoned(const fs::path& root) {
  std::shared_ptr<AutosaveFolder> latest;
  auto latest_time = fs::file_time_type::min();
  std::error_code absent;
  for (const fs::directory_entry& entry : fs::directory_iterator(root, absent)) {
    const auto folder = std::make_shared<AutosaveFolder>(entry.path());
    // Where the file system has no locks, a board had better be offered twice than never.
    if (!folder->claim_.is_granted()) continue;
    const fs::path file = folder->board_file();
    if (file.empty()) {
      folder->remove();
    } else if (const auto time = last_write_time(file, absent); time >= latest_time) {
      latest = folder;
      latest_time = time;
    }
  }
  return latest;
}

fs::path AutosaveFolder::board_file() const {
  std::error_code absent;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder_, absent)) {
    if (entry.path().extension() == ".rle" || entry.path().extension() == ".mc")
      return entry.path();
  }
  return {};
}

void AutosaveFolder::keep(const PatternView& board, const std::string& name,
                          const WorkContext& context) const {
  const fs::path old = board_file();
  fs::path file = !old.empty() ? old : folder_ / (fits_as_file_name(name) ? name : "board");
  save_pattern(file.replace_extension(usual_extension(board)), board, context);
  if (!old.empty() && old != file) fs::remove(old);
}

void AutosaveFolder::remove() const {
  std::error_code stays;
  remove_all(folder_, stays);
}

}  // namespace golad::viewer
