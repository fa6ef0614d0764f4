#include "core/study/study.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "cli/commands/commands.h"
#include "cli/options/ai_options.h"
#include "cli/options/common_options.h"
#include "cli/options/distributed.h"
#include "cli/output/failed_saves.h"
#include "cli/output/study_json.h"
#include "cli/output/terminal.h"
#include "core/base/error.h"
#include "core/cluster/shared_study.h"
#include "core/io/text.h"
#include "core/platform/atomic_file.h"
#include "core/study/journal.h"
#include "core/study/report.h"

namespace golad::cli {
namespace {

using study::Finding;
using study::Matchup;
using Change = std::function<void(Matchup&, std::string_view)>;
/// Plays the games that are missing, on this machine or on all ranks.
using Play = std::function<void(std::span<Finding>, const Progress&)>;

constexpr double kSecondsBetweenSaves = 5;

/// An option that takes a list. The study has a matchup for each way to pick one from every list.
struct Axis {
  Change change;
  std::vector<std::string> values;
};

struct StudyCommand {
  /// By their place in the help, which puts the preset before what changes it.
  std::map<int, Axis> axes;
  Matchup common{"ios", preset("ios"), Level::Skilled, std::nullopt};
  std::int64_t games = 1000;
  int threads = 0;
  std::optional<std::string> resume;
  std::optional<std::string> show;
  std::optional<std::string> csv;
  std::optional<std::string> plot;
  bool distributed = false;
  bool json = false;
};

void describe_axes(Options& options, StudyCommand& command) {
  int axes = 0;
  const auto add_axis = [&](const std::string& name, const std::string& help,
                            const Change& change) {
    options.add("--" + name, "LIST", help,
                [&command, change, at = axes++](const std::string& text) {
                  Axis& axis = command.axes[at] = {change, {}};
                  for (const std::string_view value : split(text, ",")) {
                    Matchup checked = command.common;
                    change(checked, axis.values.emplace_back(trimmed(value)));
                  }
                  if (axis.values.empty()) throw BadInput("the list is empty");
                });
  };
  options.begin_group("The grid (lists with commas; every combination is played)");
  add_axis("preset", preset_list(), [](Matchup& matchup, std::string_view text) {
    matchup.settings = preset(text);
    matchup.preset = lowercase(text);
  });
  options.suggest(preset_names());
  constexpr std::array kExamples{"Such as 8x8,16x16",
                                 "Such as B3/S23,HighLife",
                                 "2, 3, 4",
                                 "forbidden, free, bank",
                                 "The swap rule: off, on",
                                 "Cells at the count, such as 0,100 or 0/50",
                                 "mirrored, halves, homelands, even"};
  for (std::size_t at = 0; at < kExamples.size(); ++at) {
    const SettingText& setting = study::varied_settings()[at];
    add_axis(std::string(setting.name), fmt::format("{} (as in the preset)", kExamples[at]),
             [&setting](Matchup& matchup, std::string_view text) {
               study::vary(matchup, setting, text);
             });
    if (setting.value_name.find('|') != std::string_view::npos)
      options.suggest(split(setting.value_name, "|"));
  }
  add_axis("level", level_list(command.common.level),
           [](Matchup& matchup, std::string_view text) { matchup.level = parse_level(text); });
  options.suggest(kLevelNames);
  add_axis("rival", "Play the level against these instead of itself,\neach start from every seat",
           [](Matchup& matchup, std::string_view text) { matchup.rival = parse_level(text); });
  options.suggest(kLevelNames);
  add_axis(
      "rival-banking", "on (default), or off: the rival never spends\nwhat it has banked",
      [](Matchup& matchup, std::string_view text) { matchup.rival_banks = parse_switch(text); });
}

void describe(Options& options, StudyCommand& command) {
  options.set_help("Let the AI play itself, to measure what moving first is worth",
                   "Examples:\n  golad study --preset ios,web --swap off,on --games 200\n"
                   "  golad study --size 8x8,12x12 --level skilled,expert --resume my.study "
                   "--plot my.svg");
  options.add_count("--games", "For each combination (1000, which gives ±3 points)", command.games,
                    1, study::kMostGames);
  add_nodes(options, "The most positions to weigh for a turn (100000)", command.common.nodes);
  add_seed(options, "Which starts (1)", command.common.seed);
  add_threads(options, command.threads, "Games at once (one a core)");
  add_distributed(options, "share the games among the ranks", command.distributed);
  Options::allow_only_one_of(
      {options.add_text("--resume", "FILE", "Keep the results here, and go on from those it has",
                        command.resume),
       options.add_text("--show", "FILE", "Report all that such a file holds, and play nothing",
                        command.show)});
  options.add_text("--csv", "FILE", "Save the results as CSV", command.csv);
  options.add_text("--plot", "FILE.svg", "Save a plot of them", command.plot);
  add_json(options, command.json);
  describe_axes(options, command);
}

std::vector<Finding> grid_of(const StudyCommand& command) {
  std::vector<Finding> grid{{command.common, {}}};
  for (const auto& [place, axis] : command.axes) {
    if (grid.size() * axis.values.size() > study::kMostTrials)
      throw BadInput(fmt::format("a study can have at most {} combinations", study::kMostTrials));
    std::vector<Finding> finer;
    std::set<std::string> keys;
    for (const Finding& coarse : grid) {
      for (const std::string& value : axis.values) {
        Finding finding = coarse;
        axis.change(finding.matchup, value);
        if (keys.insert(study::key_of(finding.matchup)).second) finer.push_back(finding);
      }
    }
    grid = std::move(finer);
  }
  for (const Finding& finding : grid) {
    if (!finding.matchup.rival && !finding.matchup.rival_banks)
      throw BadInput("--rival-banking needs --rival");
  }
  return grid;
}

void play_and_keep(std::vector<Finding>& grid, const Play& play, const std::string& path,
                   FailedSaves& failures) {
  study::resume_from_journal(path, grid);
  const auto save = [&] {
    try {
      study::add_to_journal(path, grid);
    } catch (const BadInput& change) {
      // The file was sound at the start, and the games since then are still worth a report.
      throw Failure(change.what());
    }
  };
  try {
    Stopwatch since_saving;
    ProgressBar bar("playing");
    play(grid, [&](double done) {
      if (interrupted()) throw Interrupted("interrupted; the same command goes on from " + path);
      if (since_saving.seconds() > kSecondsBetweenSaves) {
        failures.try_for_now(save);
        since_saving = {};
      }
      bar.show(done);
    });
  } catch (const Interrupted&) {
    if (failures.attempt(save)) throw;
    return;
  }
  failures.attempt(save);
}

std::vector<Finding> findings_of(const StudyCommand& command, const Play& play,
                                 FailedSaves& failures) {
  if (command.show) {
    const StudyCommand usual;
    if (!command.axes.empty() || command.common != usual.common || command.games != usual.games)
      throw BadInput("--show reports the whole file, and takes no grid, games, nodes or seed");
    return study::read_journal(TextReader(*command.show));
  }
  std::vector<Finding> grid = grid_of(command);
  if (command.resume) {
    play_and_keep(grid, play, *command.resume, failures);
  } else {
    ProgressBar bar("playing");
    play(grid, std::ref(bar));
  }
  return grid;
}

void check_outputs(const StudyCommand& command) {
  if (command.plot && !has_ending(*command.plot, ".svg"))
    throw BadInput("--plot: the name should end in .svg, not " + in_quotes(*command.plot));
  std::vector<std::filesystem::path> taken;
  if (command.show) taken.push_back(std::filesystem::weakly_canonical(*command.show));
  for (const auto& path : {command.resume, command.csv, command.plot}) {
    if (!path) continue;
    check_writable(*path);
    taken.push_back(std::filesystem::weakly_canonical(*path));
    if (std::ranges::count(taken, taken.back()) > 1)
      throw BadInput(*path + " is named twice, and one use would overwrite the other");
  }
}

void play_and_report(const StudyCommand& command, const Play& play) {
  FailedSaves failures;
  const std::vector findings = findings_of(command, play, failures);
  const auto save = [&](const std::optional<std::string>& path, auto write) {
    if (!path) return;
    failures.attempt([&] { write_file(*path, [&](const Sink& sink) { write(findings, sink); }); });
  };
  // The files come first, since the output may have nowhere to go.
  save(command.csv, study::write_csv);
  save(command.plot, study::write_plot);
  failures.finish([&] {
    if (command.json) return print_json(findings);
    study::write_table(findings, [](std::string_view text) { fmt::print("{}", text); });
  });
}

void study_on_ranks(const StudyCommand& command) {
  std::vector<Finding> grid;
  const auto prepare = [&](cluster::Ranks& ranks) {
    if (command.show) throw BadInput("--show plays nothing, so it has nothing to distribute");
    if (ranks.leads()) check_outputs(command);
    grid = grid_of(command);
    study::check_trials(grid);
  };
  run_on_ranks(prepare, [&](cluster::Ranks& ranks) {
    const Play play = [&](std::span<Finding> findings, const Progress& progress) {
      cluster::play_matchups(ranks, findings, command.games,
                             threads_of_rank(ranks, command.threads), progress);
    };
    ranks.leads() ? play_and_report(command, play) : play(grid, ignore_progress);
  });
}

void execute(const StudyCommand& command) {
  if (command.distributed) return study_on_ranks(command);
  check_outputs(command);
  play_and_report(command, [&](std::span<Finding> findings, const Progress& progress) {
    study::play_matchups(findings, command.games, command.threads, progress);
  });
}

}  // namespace

Job study_command(Options& options) { return job_of<StudyCommand>(options); }

}  // namespace golad::cli
