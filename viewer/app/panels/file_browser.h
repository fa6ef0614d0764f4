#pragma once

#include <vector>

#include "viewer/app/state/app.h"
#include "viewer/ui/panels/fields.h"

namespace golad::viewer {

/// The inside of a `FileDialog`. It stays in the folder where it was last. In a page, it only asks
/// for the name of a download.
class FileBrowser {
 public:
  void begin(const FileDialog& dialog, const std::vector<std::filesystem::path>& recent);
  void draw(App& app, const FileDialog& dialog, bool entered);

 private:
  struct Entry {
    std::filesystem::path path;
    bool is_folder = false;
  };

  void enter(const std::filesystem::path& folder);
  /// Says whether a file was double-clicked.
  bool draw_entries();
  [[nodiscard]] std::optional<std::filesystem::path> choose(const FileDialog& dialog);

  std::filesystem::path folder_;
  std::vector<Entry> entries_;
  std::vector<std::filesystem::path> recent_;
  std::string trouble_;
  TextField name_;
  bool asked_to_replace_ = false;
  bool wants_focus_ = false;
};

}  // namespace golad::viewer
