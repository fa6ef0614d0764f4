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

constexpr std::string_view kSignature = "GOLAD study 1";
constexpr std::string_view kColumns =
    "preset size rule passing swap level rival rival-banking nodes seed "
    "wins draws losses turns cut-short";
constexpr std::string_view kNobody = "-";
constexpr std::array<std::string_view, 2> kOffOn{"off", "on"};

Finding read_finding(std::span<const std::string_view> words) {
  const std::vector columns = split(kColumns);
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
    take([&](std::string_view word) { setting.read(trial.settings, word); });
  }
  trial.level = take(parse_level);
  trial.rival = take([](std::string_view word) {
    return word == kNobody ? std::nullopt : std::optional(parse_level(word));
  });
  trial.rival_banks = take([](std::string_view word) { return parse_choice(word, kOffOn) == 1; });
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
    for (text.skip_space(); text.peek() == '#'; text.skip_space()) text.take_line();
    return text.take_line();
  };
  if (next_line() != kSignature)
    text.fail(fmt::format("the first line should be \"{}\"", kSignature));
  std::vector<Finding> findings;
  for (std::string line = next_line(); line != "end"; line = next_line()) {
    if (line.empty()) text.fail("the study is cut short: it has no \"end\" line");
    if (findings.size() == kMostTrials) text.fail(fmt::format("more than {} trials", kMostTrials));
    Finding finding = at_place(text.place(), [&] { return read_finding(split(line)); });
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
                     trial.rival ? name_of(*trial.rival) : kNobody,
                     kOffOn[trial.rival_banks ? 1 : 0], trial.nodes, trial.seed, tally.wins,
                     tally.draws, tally.losses, tally.turns, tally.cut_short));
  }
  sink("end\n");
}

}  // namespace golad::study
