#include "viewer/sandbox/state/pattern_library.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/formats/open.h"
#include "core/io/text.h"
#include "core/platform/user_folders.h"
#include "viewer/sandbox/state/snapshot_maker.h"
#include "viewer/ui/state/translation.h"

namespace golad::viewer {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMostFilesListed = 100'000;
constexpr double kLongestPreviewSeconds = 1;
/// Rows that have been scrolled past are then never read.
constexpr std::size_t kMostPreviewsWaiting = 3;

/// Without the ending that makes it a pattern's, or empty.
std::string pattern_title(const fs::path& file) {
  const fs::path name = has_ending(file.string(), ".gz") ? file.stem() : file.filename();
  constexpr std::array<std::string_view, 7> kEndings{".rle", ".mc",   ".zip", ".cells",
                                                     ".lif", ".life", ".mcl"};
  const bool is_pattern = std::ranges::count(kEndings, lowercase(name.extension().string())) > 0;
  return is_pattern ? printable(name.stem().string()) : "";
}

std::vector<PatternLibrary::Entry> list_patterns(const fs::path& folder, const WorkContext& context,
                                                 Inbox& inbox) {
  std::vector<PatternLibrary::Entry> entries;
  std::error_code error;
  for (fs::recursive_directory_iterator
           each(folder, fs::directory_options::skip_permission_denied, error),
       end;
       !error && each != end && !context.is_stopped(); each.increment(error)) {
    const fs::path& path = each->path();
    std::error_code broken_link;
    if (path.filename().string().starts_with('.')) {
      each.disable_recursion_pending();
    } else if (std::string title = pattern_title(path);
               !title.empty() && each->is_regular_file(broken_link)) {
      const fs::path within = path.lexically_relative(folder).parent_path();
      entries.push_back({std::move(title), printable(within.string()), nullptr, path});
    }
    if (entries.size() < kMostFilesListed) continue;
    inbox.announce("Only the first " + with_commas(kMostFilesListed) + " patterns are listed.");
    break;
  }
  if (error) inbox.announce(printable(folder.string()) + ": " + error.message());
  std::ranges::sort(entries, [](const PatternLibrary::Entry& a, const PatternLibrary::Entry& b) {
    return std::tie(a.description, a.title) < std::tie(b.description, b.title);
  });
  return entries;
}

PatternLibrary::Preview read_preview(const PatternLibrary::Entry& entry, const Palette& palette) {
  try {
    const Pattern pattern =
        open_pattern(entry.open(), {}, WorkContext().within(kLongestPreviewSeconds));
    const Rect live = pattern.live_bounds();
    const std::string rule = printable(to_string(pattern.automaton().rule));
    if (live.empty()) return {{}, "No live cells  ·  " + rule};
    const std::int64_t block = block_to_fit(live.size(), kThumbnailSide);
    const Rect region = drawn_region(pattern.shape(), {live, block});
    return {pattern.cells().draw(region, block, palette),
            fmt::format("{} × {}  ·  {}", with_commas(live.width), with_commas(live.height), rule)};
  } catch (const Interrupted&) {
    return {{}, "Too large for a picture"};
  } catch (const std::exception& error) {
    std::string_view cause = error.what();
    if (cause.starts_with(entry.file.string()))
      cause.remove_prefix(cause.find(' ', entry.file.string().size()) + 1);
    return {{}, capitalized(printable(cause)), false};
  }
}

}  // namespace

PatternLibrary::PatternLibrary(Inbox& inbox) : inbox_(inbox), worker_(inbox) {
  for (const fs::path& golly : golly_folders()) {
    if (std::error_code absent; golly_folder_.empty() && is_directory(golly / "Patterns", absent))
      golly_folder_ = golly / "Patterns";
  }
  browse({});
}

void PatternLibrary::browse(const fs::path& folder) {
  folder_ = folder;
  entries_stop_.renew();
  std::vector<Entry> built_in;
  for (const BuiltInPattern& pattern : built_in_patterns()) {
    if (folder.empty()) built_in.push_back({pattern.title, pattern.description, &pattern});
  }
  show(std::move(built_in));
  is_listing_ = !folder.empty();
  if (!is_listing_) return;
  const std::stop_token stop = entries_stop_.token();
  worker_.post(stop, [=, this](const WorkContext& context) {
    inbox_.post(stop, [this, entries = list_patterns(folder, context, inbox_)] { show(entries); });
  });
}

void PatternLibrary::show(std::vector<Entry> entries) {
  entries_ = std::move(entries);
  is_listing_ = false;
  search(std::string(words_));
}

void PatternLibrary::search(std::string_view words) {
  words_ = lowercase(words);
  const std::vector wanted = split(words_);
  matches_.clear();
  for (std::size_t index = 0; index < entries_.size(); ++index) {
    const Entry& entry = entries_[index];
    std::string text = entry.title + ' ' + entry.description;
    if (entry.built_in != nullptr)
      text += ' ' + tr_title(entry.title) + ' ' + tr_title(entry.description);
    text = lowercase(text);
    if (std::ranges::all_of(
            wanted, [&](std::string_view word) { return text.find(word) != std::string::npos; }))
      matches_.push_back(index);
  }
}

const PatternLibrary::Entry& PatternLibrary::look_at(std::size_t match, const Palette& palette) {
  if (std::exchange(palette_, palette) != palette) {
    for (Entry& entry : entries_) entry.is_asked_for = false;
  }
  const std::size_t index = matches_[match];
  Entry& entry = entries_[index];
  if (entry.is_asked_for || worker_.jobs() >= kMostPreviewsWaiting) return entry;
  entry.is_asked_for = true;
  const std::stop_token stop = entries_stop_.token();
  worker_.post(stop, [=, this](const WorkContext& /*context*/) {
    const auto preview = std::make_shared<const Preview>(read_preview(entry, palette));
    inbox_.post(stop, [=, this] { entries_[index].preview = preview; });
  });
  return entry;
}

}  // namespace golad::viewer
