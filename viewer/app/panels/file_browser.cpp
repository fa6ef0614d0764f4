#include "viewer/app/panels/file_browser.h"

#include <algorithm>
#include <utility>

#include "core/io/text.h"
#include "core/platform/folders.h"
#include "core/platform/system.h"
#include "core/platform/user_folders.h"
#include "viewer/app/panels/game_dialogs.h"

namespace golad::viewer {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMostRecentShown = 3;

}  // namespace

void FileBrowser::begin(const FileDialog& dialog, const std::vector<fs::path>& recent) {
  enter(folder_.empty() ? "." : folder_);
  recent_ = recent;
  recent_.resize(dialog.saves() || dialog.wants_folder ? 0
                                                       : std::min(recent.size(), kMostRecentShown));
  name_.set(dialog.name);
  asked_to_replace_ = false;
  wants_focus_ = true;
}

void FileBrowser::enter(const fs::path& folder) {
  std::error_code error;
  const fs::path absolute = full_path(folder, error);
  std::vector<Entry> entries;
  if (absolute != absolute.root_path()) {
    entries.push_back({"..", true});
  } else {
    for (const fs::path& drive : drives()) {
      if (drive != absolute) entries.push_back({drive, true});
    }
  }
  for (fs::directory_iterator entry(absolute, error); !error && entry != fs::directory_iterator();
       entry.increment(error)) {
    std::error_code broken_link;
    const fs::path name = entry->path().filename();
    if (!name.string().starts_with('.'))
      entries.push_back({name, entry->is_directory(broken_link)});
  }
  trouble_ = error ? error.message() : "";
  if (error) return;
  std::ranges::sort(entries, {}, [](const Entry& entry) {
    return std::tuple{entry.path != ".." && !entry.path.has_root_name(), !entry.is_folder,
                      lowercase(entry.path.string())};
  });
  folder_ = absolute;
  entries_ = std::move(entries);
}

std::optional<fs::path> FileBrowser::choose(const FileDialog& dialog) {
  // A page downloads what is saved in its working folder.
  if (kInBrowser && (name_.text().empty() || name_.text().starts_with('.') ||
                     name_.text().find('/') != std::string_view::npos)) {
    trouble_ = "Give it a name, with no folder and no dot in front.";
    return std::nullopt;
  }
  fs::path path = kInBrowser ? fs::path(name_.text()) : folder_ / with_home(name_.text());
  std::error_code absent;
  wants_focus_ = true;
  if (dialog.wants_folder) {
    if (is_directory(path, absent)) return path;
    trouble_ = "That is not a folder.";
    return std::nullopt;
  }
  if (is_directory(path, absent)) {
    name_.set(dialog.name);
    enter(path);
    return std::nullopt;
  }
  if (dialog.saves()) {
    // The end of "try 1.5" is no extension.
    const std::string ending = path.extension().string();
    if (ending.size() < 2 || is_digit(ending[1])) path += fs::path(dialog.name).extension();
    if (!kInBrowser && exists(path, absent) && !std::exchange(asked_to_replace_, true))
      return std::nullopt;
  }
  if (is_directory(path.parent_path(), absent)) folder_ = path.parent_path();
  return path;
}

bool FileBrowser::draw_entries() {
  ImGui::BeginChild("entries", {0, scaled(280)}, true);
  std::optional<Entry> picked;
  for (const fs::path& file : recent_) {
    if (text_row(&file, file.filename().string(), file == name_.text(), tr("recent")))
      picked = {file, false};
  }
  if (!recent_.empty()) ImGui::Separator();
  for (const Entry& entry : entries_) {
    if (text_row(&entry, (entry.is_folder ? entry.path / "" : entry.path).string(),
                 entry.path == name_.text()))
      picked = entry;
  }
  if (picked && picked->is_folder) ImGui::SetScrollY(0);
  ImGui::EndChild();
  if (!picked) return false;
  asked_to_replace_ = false;
  const bool twice = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
  // The second click of two on a folder would land on whatever has come under the pointer.
  if (twice && picked->path != name_.text()) return false;
  picked->is_folder ? enter(folder_ / picked->path) : name_.set(picked->path.string());
  return twice;
}

void FileBrowser::draw(App& app, const FileDialog& dialog, bool entered) {
  heading(tr(dialog.title));
  if (!kInBrowser) paragraph(folder_.string(), kFaintText);
  const bool is_double_clicked = !kInBrowser && draw_entries();
  if (std::exchange(wants_focus_, false)) ImGui::SetKeyboardFocusHere();
  name_.draw("##File name", share_of_line(1), kInBrowser ? "A name" : "A name or a path");
  if (ImGui::IsItemEdited()) asked_to_replace_ = false;
  if (asked_to_replace_) {
    label(tr("There is already a file of that name."), kWarning);
  } else {
    paragraph(tr_message(trouble_.empty() ? dialog.hint : trouble_),
              trouble_.empty() ? kFaintText : kWarning);
  }
  const char* verb = asked_to_replace_     ? "Replace"
                     : dialog.saves()      ? "Save"
                     : dialog.wants_folder ? "Browse this folder"
                                           : "Open";
  if (!draw_cancel_or(app, verb, entered || is_double_clicked, 0)) return;
  if (const std::optional path = choose(dialog)) {
    app.ask();
    dialog.use(*path);
  }
}

}  // namespace golad::viewer
