#include "core/study/journal.h"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/values.h"
#include "core/study/study.h"

namespace golad::study {
namespace {

constexpr std::string_view kSignature = "GOLAD study 2";
/// It has no column for komi.
constexpr std::string_view kFirstSignature = "GOLAD study 1";
constexpr std::string_view kColumns =
    "preset size rule passing swap komi level rival rival-banking nodes seed "
    "wins draws losses turns cut-short";
constexpr std::string_view kNobody = "-";

Finding read_finding(std::span<const std::string_view> words, bool has_komi) {
  std::vector columns = split(kColumns);
  if (!has_komi) std::erase(columns, "komi");
  if (words.size() != columns.size())
    throw BadInput(fmt::format("expected {} values, not {}", columns.size(), words.size()));
  std::size_t next = 0;
  const auto take = [&](auto read) {
    const std::size_t at = next++;
    return at_place(std::string(columns[at]), [&] { return read(words[at]); });
  };
  const auto take_count = [&](std::uint64_t least, std::uint64_t most) {
    return take([&](std::string_view word) { return parse_count(word, least, most); });
  };
  Finding finding;
  Trial& trial = finding.trial;
  trial.preset = lowercase(words[0]);
  trial.settings = take(preset);
  for (const SettingText& setting : varied_settings()) {
    if (setting.name != columns[next]) continue;
    take([&](std::string_view word) { setting.read(trial.settings, word); });
  }
  trial.level = take(parse_level);
  trial.rival = take([](std::string_view word) {
    return word == kNobody ? std::nullopt : std::optional(parse_level(word));
  });
  trial.rival_banks = take(parse_switch);
  trial.nodes = static_cast<std::int64_t>(take_count(1, kMostNodes));
  trial.seed = take_count(0, std::numeric_limits<std::uint64_t>::max());
  Tally& tally = finding.tally;
  for (std::int64_t* games : {&tally.wins, &tally.draws, &tally.losses}) {
    *games = static_cast<std::int64_t>(take_count(0, kMostGames));
  }
  tally.turns = static_cast<std::int64_t>(take_count(0, kMostGames * kMostRounds));
  tally.cut_short = static_cast<std::int64_t>(take_count(0, tally.draws));
  return finding;
}

}  // namespace

std::vector<Finding> read_journal(TextReader text) {
  const auto next_line = [&] {
    text.skip_comments();
    return text.take_line();
  };
  const std::string signature = next_line();
  if (signature != kSignature && signature != kFirstSignature)
    text.fail(fmt::format("the first line should be \"{}\"", kSignature));
  std::vector<Finding> findings;
  for (std::string line = next_line(); line != "end"; line = next_line()) {
    if (line.empty()) text.fail("the study is cut short: it has no \"end\" line");
    if (findings.size() == kMostTrials) text.fail(fmt::format("more than {} trials", kMostTrials));
    Finding finding =
        at_place(text.place(), [&] { return read_finding(split(line), signature == kSignature); });
    if (std::ranges::find(findings, finding.trial, &Finding::trial) != findings.end())
      text.fail("this trial is given twice");
    findings.push_back(std::move(finding));
  }
  if (!next_line().empty()) text.fail("there is more after the \"end\" line");
  return findings;
}

void write_journal(std::span<const Finding> findings, const Sink& sink) {
  sink(fmt::format("{}\n# {}\n", kSignature, kColumns));
  for (const auto& [trial, tally] : findings) {
    sink(trial.preset);
    for (const SettingText& setting : varied_settings()) sink(' ' + setting.write(trial.settings));
    sink(fmt::format(" {} {} {} {} {} {} {} {} {} {}\n", name_of(trial.level),
                     trial.rival ? name_of(*trial.rival) : kNobody, switch_text(trial.rival_banks),
                     trial.nodes, trial.seed, tally.wins, tally.draws, tally.losses, tally.turns,
                     tally.cut_short));
  }
  sink("end\n");
}

}  // namespace golad::study
