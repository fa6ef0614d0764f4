#include "core/study/journal.h"

#include <fmt/core.h>

#include <unordered_map>
#include <unordered_set>

#include "core/base/error.h"
#include "core/game/setup/presets.h"
#include "core/io/text.h"
#include "core/io/value_parsers.h"
#include "core/platform/atomic_file.h"
#include "core/study/study.h"

namespace golad::study {
namespace {

constexpr std::string_view kSignature = "GOLAD study";
constexpr int kVersion = 4;
constexpr std::string_view kColumns =
    "preset size rule players passing swap komi start level rival rival-banking nodes seed edition "
    "wins draws losses turns cut-short red blue green yellow likely likely-points "
    "actions strike-actions half-times comebacks";
constexpr std::string_view kNobody = "-";

std::vector<std::string_view> columns_of(int version) {
  std::vector columns = split(kColumns);
  if (version < 4) {
    for (const std::string_view later :
         split("edition actions strike-actions half-times comebacks"))
      std::erase(columns, later);
  }
  if (version < 3) {
    for (const std::string_view later :
         split("players start red blue green yellow likely likely-points"))
      std::erase(columns, later);
  }
  if (version < 2) std::erase(columns, "komi");
  return columns;
}

Finding read_finding(std::span<const std::string_view> words, int version) {
  const std::vector columns = columns_of(version);
  if (words.size() != columns.size())
    throw BadInput(fmt::format("expected {} values, not {}", columns.size(), words.size()));
  std::size_t next = 0;
  const auto take = [&](auto read) {
    const std::size_t at = next++;
    return at_place(std::string(columns[at]), [&] { return read(words[at]); });
  };
  const auto take_count = [&](std::int64_t least, std::int64_t most) {
    return take([&](std::string_view word) { return parse_integer(word, least, most); });
  };
  Finding finding;
  Matchup& matchup = finding.matchup;
  matchup.preset = lowercase(words[0]);
  matchup.settings = take(preset);
  for (const SettingText& setting : varied_settings()) {
    if (setting.name != columns[next]) continue;
    take([&](std::string_view word) { vary(matchup, setting, word); });
  }
  // Version 1 has no column for it, since no preset had any.
  if (version < 2) matchup.settings.komi = {};
  matchup.level = take(parse_level_or_rival);
  matchup.rival = take([](std::string_view word) {
    return word == kNobody ? std::nullopt : std::optional(parse_level_or_rival(word));
  });
  matchup.rival_banks = take(parse_switch);
  matchup.nodes = take_count(1, kMostNodes);
  matchup.seed = take([](std::string_view word) { return parse_count(word, 0, UINT64_MAX); });
  const int edition = version < 4 ? 1 : static_cast<int>(take_count(1, latest_edition(matchup)));
  matchup.editions_ago = latest_edition(matchup) - edition;
  GameTally& tally = finding.tally;
  for (std::int64_t* games : {&tally.wins, &tally.draws, &tally.losses})
    *games = take_count(0, kMostGames);
  tally.turns = take_count(0, kMostGames * kMostRounds);
  tally.cut_short = take_count(0, tally.draws);
  if (version < 3) return finding;
  for (std::int64_t& points : tally.points) points = take_count(0, kPointsForWin * tally.games());
  tally.likely = take_count(0, tally.turns);
  tally.likely_points = take_count(0, kPointsForWin * tally.likely);
  if (version < 4) return finding;
  tally.actions = take_count(0, kMostGames * kMostRounds);
  tally.strike_actions = take_count(0, tally.actions);
  tally.half_times = take_count(0, tally.games());
  tally.comebacks = take_count(0, tally.half_times);
  return finding;
}

/// What the file holds now, with `findings`. Of two with the same matchup, the one with more games.
struct MergedFindings {
  MergedFindings(const std::filesystem::path& path, std::span<const Finding> findings) {
    if (std::filesystem::exists(path)) {
      for (const Finding& finding : read_journal(TextReader(path))) add(finding);
    }
    for (const Finding& finding : findings) add(finding);
    if (all.size() > kMostTrials)
      throw BadInput(fmt::format("{} would hold more than {} trials", path.string(), kMostTrials));
  }

  void add(const Finding& finding) {
    const auto [entry, is_new] = places.try_emplace(key_of(finding.matchup), all.size());
    if (is_new) all.push_back(finding);
    if (all[entry->second].tally.games() < finding.tally.games()) all[entry->second] = finding;
  }

  std::vector<Finding> all;
  /// By their keys.
  std::unordered_map<std::string, std::size_t> places;
};

}  // namespace

std::string key_of(const Matchup& matchup) {
  std::string key = matchup.preset;
  for (const SettingText& setting : varied_settings()) key += ' ' + setting.write(matchup.settings);
  return fmt::format("{} {} {} {} {} {} {}", key, name_of(matchup.level),
                     matchup.rival ? name_of(*matchup.rival) : kNobody,
                     switch_text(matchup.rival_banks), matchup.nodes, matchup.seed,
                     latest_edition(matchup) - matchup.editions_ago);
}

std::vector<Finding> read_journal(TextReader text) {
  const std::string signature = text.take_entry();
  int version = kVersion;
  while (version > 0 && signature != fmt::format("{} {}", kSignature, version)) --version;
  if (version == 0)
    text.fail(fmt::format("the first line should be \"{} {}\"", kSignature, kVersion));
  std::vector<Finding> findings;
  std::unordered_set<std::string> keys;
  for (std::string line = text.take_entry(); line != "end"; line = text.take_entry()) {
    if (line.empty()) text.fail("the study is cut short: it has no \"end\" line");
    if (findings.size() == kMostTrials) text.fail(fmt::format("more than {} trials", kMostTrials));
    Finding finding = at_place(text.place(), [&] { return read_finding(split(line), version); });
    if (!keys.insert(key_of(finding.matchup)).second) text.fail("this trial is given twice");
    findings.push_back(std::move(finding));
  }
  if (!text.take_entry().empty()) text.fail("there is more after the \"end\" line");
  return findings;
}

void write_journal(std::span<const Finding> findings, const Sink& sink) {
  sink(fmt::format("{} {}\n# {}\n", kSignature, kVersion, kColumns));
  for (const auto& [matchup, tally] : findings) {
    sink(fmt::format("{} {} {} {} {} {}", key_of(matchup), tally.wins, tally.draws, tally.losses,
                     tally.turns, tally.cut_short));
    for (const std::int64_t points : tally.points) sink(fmt::format(" {}", points));
    sink(fmt::format(" {} {} {} {} {} {}\n", tally.likely, tally.likely_points, tally.actions,
                     tally.strike_actions, tally.half_times, tally.comebacks));
  }
  sink("end\n");
}

void resume_from_journal(const std::filesystem::path& path, std::span<Finding> findings) {
  const MergedFindings merged(path, findings);
  for (Finding& finding : findings) finding = merged.all[merged.places.at(key_of(finding.matchup))];
}

void add_to_journal(const std::filesystem::path& path, std::span<const Finding> findings) {
  with_file_locked(path, [&] {
    const MergedFindings merged(path, findings);
    write_file(path, [&](const Sink& sink) { write_journal(merged.all, sink); });
  });
}

}  // namespace golad::study
