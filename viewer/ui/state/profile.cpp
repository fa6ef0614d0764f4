#include "viewer/ui/state/profile.h"

#include <utility>

#include "core/base/error.h"
#include "core/io/text.h"
#include "core/io/utf8.h"
#include "core/platform/atomic_file.h"
#include "core/platform/system.h"

namespace golad::viewer {
namespace {

constexpr std::string_view kRecentHeading = "GOLAD recent files 1";
constexpr std::size_t kMostRecentFiles = 10;
constexpr std::string_view kTabsHeading = "GOLAD tabs 1";

SavedTabs read_tabs(TextReader text) {
  text.skip_space();
  if (text.peek() != TextReader::kEnd && text.take_line() != kTabsHeading)
    text.fail("this is not a list of tabs");
  SavedTabs tabs;
  for (text.skip_space(); text.peek() != TextReader::kEnd; text.skip_space()) {
    const std::string line = text.take_line();
    const std::vector words = split(line);
    if (words.empty()) continue;
    tabs.ids.emplace_back(words[0]);
    if (words.size() > 1 && words[1] == "shown") tabs.shown = words[0];
  }
  return tabs;
}

}  // namespace

Profile::Profile(const std::filesystem::path& config_folder,
                 const std::filesystem::path& state_folder, Inbox& inbox, Preferences usual)
    : preferences(std::move(usual)),
      inbox_(inbox),
      settings_file_{config_folder / "settings"},
      recent_file_{state_folder / "recent"},
      tabs_file_{state_folder / "tabs"},
      writer_(inbox) {
  read(settings_file_, [&](TextReader text) { read_preferences(std::move(text), preferences); });
  saved_ = preferences;
  read(tabs_file_, [&](TextReader text) { tabs_ = read_tabs(std::move(text)); });
  read(recent_file_, [&](TextReader text) {
    text.skip_space();
    if (text.peek() != TextReader::kEnd && text.take_line() != kRecentHeading) {
      text.fail("this is not a list of recent files");
    }
    for (text.skip_space(); text.peek() != TextReader::kEnd && recent_.size() < kMostRecentFiles;
         text.skip_space()) {
      recent_.emplace_back(text.take_line());
    }
  });
}

void Profile::read(File& file, const std::function<void(TextReader)>& parse) {
  std::error_code absent;
  if (!exists(file.path, absent)) return;
  try {
    parse(TextReader(file.path));
  } catch (const BadInput& error) {
    file.is_usable = false;
    inbox_.report(BadInput(std::string(error.what()) +
                           "; nothing is saved to this file until it is mended or removed"));
  }
}

void Profile::write(File& file, std::function<void(const Sink&)> text) {
  ++file.writes_waiting;
  writer_.post([&file, text = std::move(text)] {
    if (--file.writes_waiting > 0 || !std::exchange(file.is_usable, false)) return;
    std::filesystem::create_directories(file.path.parent_path());
    write_file(file.path, text);
    file.is_usable = true;
  });
}

void Profile::update() {
  if (std::exchange(saved_, preferences) == preferences) return;
  write(settings_file_, [saved = saved_](const Sink& sink) { write_preferences(saved, sink); });
}

void Profile::remember(SavedTabs tabs) {
  tabs_ = tabs.ids.size() > 1 ? std::move(tabs) : SavedTabs{};
  write(tabs_file_, [saved = tabs_](const Sink& sink) {
    sink(std::string(kTabsHeading) + '\n');
    for (const std::string& id : saved.ids) sink(id + (id == saved.shown ? " shown\n" : "\n"));
  });
}

void Profile::remember(const std::filesystem::path& file) {
  // A page cannot open a file again by its name.
  if (kInBrowser) return;
  const std::filesystem::path path = absolute(file).lexically_normal();
  // The list is lines of UTF-8.
  const std::string name = path.string();
  if (name.find_first_of("\r\n") != std::string::npos || whole_characters(name) != name) return;
  std::erase(recent_, path);
  recent_.insert(recent_.begin(), path);
  recent_.resize(std::min(recent_.size(), kMostRecentFiles));
  write(recent_file_, [files = recent_](const Sink& sink) {
    sink(std::string(kRecentHeading) + '\n');
    for (const std::filesystem::path& each : files) sink(each.string() + '\n');
  });
}

}  // namespace golad::viewer
