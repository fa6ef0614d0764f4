#include "core/rating/progress_files.h"

#include <fmt/core.h>
#include <algorithm>
#include <random>
#include <utility>

#include "core/base/error.h"
#include "core/io/copied_text.h"
#include "core/io/text.h"
#include "core/io/value_parsers.h"
#include "core/platform/atomic_file.h"

namespace golad::rating {
namespace {

constexpr std::string_view kSignature = "GOLAD progress";
constexpr int kVersion = 1;
constexpr std::string_view kEnding = ".progress";

int number_in(std::string_view word, std::string_view name, std::uint64_t least,
              std::uint64_t most) {
  return static_cast<int>(
      at_place(std::string(name), [&] { return parse_count(word, least, most); }));
}

void read_line(std::span<const std::string_view> words, PlayerProgress& progress) {
  constexpr std::uint64_t kLatestTime = std::uint64_t{1} << 43;
  constexpr std::uint64_t kLargest = 100'000;
  const bool is_day = lowercase(words[0]) == "day";
  const bool is_lessons = lowercase(words[0]) == "lessons";
  const std::size_t count = is_day || is_lessons ? 2 : 6;
  if (words.size() != count)
    throw BadInput(fmt::format("expected {} values, not {}", count, words.size()));
  if (is_lessons) {
    progress.lessons |= number_in(words[1], "lessons", 0, (1 << 30) - 1);
    return;
  }
  if (is_day) {
    progress.puzzle_days.emplace(std::chrono::days(number_in(words[1], "day", 0, kLargest)));
    return;
  }
  const auto discipline = static_cast<Discipline>(parse_choice(words[0], kDisciplineNames));
  const std::chrono::milliseconds time(
      at_place("time", [&] { return parse_count(words[1], 0, kLatestTime); }));
  progress.add(
      {decltype(Attempt::time)(time), discipline, std::string(words[2]),
       number_in(words[3], "opponent", 1, discipline == Discipline::Puzzles ? kLargest : kRanks),
       number_in(words[4], "rating", 0, 5000),
       static_cast<Outcome>(parse_choice(words[5], kOutcomeNames))});
}

/// What comes before a fault is kept.
void read_progress_into(PlayerProgress& progress, TextReader text) {
  if (!holds_progress(text))
    text.fail(fmt::format("the first line should be \"{} {}\"", kSignature, kVersion));
  const auto next_line = [&] { return with_plain_spaces(text.take_entry()); };
  const std::optional version = parse_number<int>(trimmed(next_line().substr(kSignature.size())));
  if (version != kVersion)
    text.fail(version > kVersion ? "saved by a later version of GOLAD"
                                 : "the first line has no version");
  for (std::size_t lines = 0;; ++lines) {
    const std::string line = next_line();
    const std::vector words = split(line, " \t");
    if (words.empty()) text.fail("the file is cut short: it has no \"end\" line");
    if (words.size() == 1 && lowercase(words[0]) == "end") break;
    // One more line may be that of the lessons.
    if (lines > kMostProgressLines) text.fail("more than " + counted(kMostProgressLines, "result"));
    at_place(text.place(), [&] { read_line(words, progress); });
  }
  if (!next_line().empty()) text.fail("there is more after the \"end\" line");
}

}  // namespace

bool holds_progress(TextReader& text) {
  return lowercase(text.opening().substr(0, kSignature.size())) == lowercase(kSignature);
}

PlayerProgress read_progress(TextReader text) {
  PlayerProgress progress;
  read_progress_into(progress, std::move(text));
  return progress;
}

void write_progress(const PlayerProgress& progress, const Sink& sink) {
  if (progress.attempts.size() + progress.puzzle_days.size() > kMostProgressLines)
    throw BadInput("that would make more than " + counted(kMostProgressLines, "result"));
  sink(fmt::format("{} {}\n", kSignature, kVersion));
  for (const auto& [key, attempt] : progress.attempts) {
    sink(fmt::format("{} {} {} {} {} {}\n", name_of(attempt.discipline),
                     attempt.time.time_since_epoch().count(), attempt.id, attempt.opponent,
                     attempt.opponent_rating, kOutcomeNames[static_cast<int>(attempt.outcome)]));
  }
  for (const std::chrono::sys_days day : progress.puzzle_days)
    sink(fmt::format("day {}\n", day.time_since_epoch().count()));
  if (progress.lessons > 0) sink(fmt::format("lessons {}\n", progress.lessons));
  sink("end\n");
}

std::vector<std::filesystem::path> ProgressFolder::files() const {
  std::vector<std::filesystem::path> files;
  std::error_code absent;
  for (const auto& entry : std::filesystem::directory_iterator(folder_, absent)) {
    if (entry.path().extension() == kEnding) files.push_back(entry.path());
  }
  std::ranges::sort(files);
  return files;
}

ProgressFolder::Contents ProgressFolder::read() const {
  Contents contents;
  // A file that another program removes meanwhile has a successor, which the next listing has.
  for (std::vector<std::filesystem::path> listed, now = files(); now != listed; now = files()) {
    listed = now;
    contents = {};
    for (const std::filesystem::path& file : listed) {
      try {
        read_progress_into(contents.progress, TextReader(file));
        contents.files.push_back(file);
      } catch (const BadInput& error) {
        contents.trouble = error.what();
      }
    }
  }
  return contents;
}

ProgressFolder::Contents ProgressFolder::add(const PlayerProgress& more) const {
  Contents contents = read();
  contents.progress.add(more);
  std::random_device random;
  const std::filesystem::path file =
      folder_ / fmt::format("{:08x}{:08x}{}", random(), random(), kEnding);
  std::error_code error;
  create_directories(folder_, error);
  write_file(file, [&](const Sink& sink) { write_progress(contents.progress, sink); });
  for (const std::filesystem::path& old : std::exchange(contents.files, {file})) remove(old, error);
  return contents;
}

}  // namespace golad::rating
