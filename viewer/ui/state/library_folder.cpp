#include "viewer/ui/state/library_folder.h"

#include <fmt/format.h>
#include <algorithm>
#include <random>
#include <set>
#include <utility>

#include "core/base/error.h"
#include "core/io/text.h"

namespace golad::viewer {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kEntryEnding = "entry";
constexpr int kMostUntouched = 20;

void remove_if_there(const fs::path& file) {
  std::error_code gone;
  fs::remove(file, gone);
}

/// Whether one of two files of one id has all the work of the other.
bool are_of_one_line(const LibraryCard& a, const LibraryCard& b) {
  return a.work == b.work || a.follows(b) || b.follows(a);
}

}  // namespace

std::optional<EntryName> EntryName::of(const fs::path& file) {
  const std::string name = file.filename().string();
  const std::vector parts = split(name, ".");
  if (parts.size() != 4 || parts[3] != kEntryEnding) return std::nullopt;
  const std::optional claims = parse_number<std::uint64_t>(parts[1]);
  if (!claims) return std::nullopt;
  return EntryName{std::string(parts[0]), *claims, std::string(parts[2])};
}

std::string EntryName::file_name() const {
  return fmt::format("{}.{}.{}.{}", id, claims, token, kEntryEnding);
}

std::string new_library_id() {
  std::random_device random;
  return fmt::format("{:08x}{:08x}", random(), random());
}

const std::optional<LibraryCard>& LibraryFolder::card_in(const fs::path& file, FileStamp written) {
  const auto [place, is_new] = cards_.try_emplace(file);
  KnownCard& known = place->second;
  if (!is_new && known.written == written) return known.card;
  try {
    TextReader text(file);
    known = {written, read_card(HeadLines(text))};
  } catch (const BadInput&) {
    known = {written, std::nullopt};
  }
  return known.card;
}

std::vector<LibraryEntry> LibraryFolder::entries() {
  std::vector<EntryName> names;
  std::error_code absent;
  for (const fs::directory_entry& each : fs::directory_iterator(folder_, absent)) {
    if (const std::optional name = EntryName::of(each.path())) names.push_back(*name);
  }
  std::ranges::sort(names, std::greater{}, [](const EntryName& name) {
    return std::tie(name.id, name.claims, name.token);
  });

  std::vector<LibraryEntry> entries;
  std::set<fs::path> present;
  needless_.clear();
  // Where the entries of the id in hand begin.
  std::ptrdiff_t first = 0;
  for (const EntryName& name : names) {
    const fs::path file = folder_ / name.file_name();
    const std::optional written = stamp_of(file);
    if (!written) continue;
    present.insert(file);
    const std::optional<LibraryCard>& found = card_in(file, *written);
    // A damaged entry stays until the user deletes it.
    const LibraryCard card = found.value_or(LibraryCard{.stage = LibraryCard::Stage::Finished,
                                                        .title = "An entry that cannot be read",
                                                        .work = name.token});
    if (!entries.empty() && entries[first].id != name.id) first = std::ssize(entries);
    const bool is_copy = first < std::ssize(entries);
    const auto same =
        std::find_if(entries.begin() + first, entries.end(),
                     [&](const LibraryEntry& entry) { return are_of_one_line(entry.card, card); });
    if (same == entries.end()) {
      entries.push_back({is_copy ? name.token : name.id, file, card, is_copy, found.has_value()});
    } else if (card.follows(same->card)) {
      needless_.push_back(std::exchange(same->file, file));
      same->card = card;
    } else {
      needless_.push_back(file);
    }
  }
  std::erase_if(cards_, [&](const auto& known) { return !present.contains(known.first); });
  std::ranges::stable_sort(entries, std::greater{},
                           [](const LibraryEntry& entry) { return entry.card.date; });
  return entries;
}

void LibraryFolder::remove_needless_copies() {
  static_cast<void>(entries());
  std::ranges::for_each(needless_, remove_if_there);
}

void LibraryFolder::remove_unused(const std::vector<std::string>& spared) {
  std::set<fs::path> starts;
  int untouched = 0;
  for (const LibraryEntry& entry : entries()) {
    const bool is_spare = entry.card.stage == LibraryCard::Stage::Untouched &&
                          entry.card.is_listed() && std::ranges::count(spared, entry.id) == 0;
    if (is_spare && ++untouched > kMostUntouched) {
      remove_if_there(entry.file);
    } else {
      starts.insert(entry.card.start);
    }
    // The start of an entry that cannot be read is not known.
    if (!entry.is_readable) return;
  }

  // Another viewer may be about to write the entry of a start that is new.
  const auto old = fs::file_time_type::clock::now() - std::chrono::hours(1);
  std::error_code absent;
  for (const fs::directory_entry& each : fs::directory_iterator(folder_ / "starts", absent)) {
    if (!starts.contains(each.path().filename()) && each.last_write_time(absent) < old)
      remove_if_there(each.path());
  }
}

void LibraryFolder::remove(const std::string& id) {
  const std::vector all = entries();
  const auto entry = std::ranges::find(all, id, &LibraryEntry::id);
  if (entry == all.end()) return;
  std::ranges::for_each(needless_, remove_if_there);
  fs::remove(entry->file);
  const auto start_of = [](const LibraryEntry& each) { return each.card.start; };
  if (std::ranges::count(all, entry->card.start, start_of) == 1 && !entry->card.start.empty())
    remove_if_there(folder_ / "starts" / fs::path(entry->card.start).filename());
}

}  // namespace golad::viewer
