#include <fmt/core.h>

#include <algorithm>

#include "cli/commands/commands.h"
#include "cli/options/common_options.h"
#include "cli/output/json.h"
#include "cli/output/terminal.h"
#include "core/base/error.h"

namespace golad::cli {
namespace {

struct VerifyCommand {
  /// Empty means all.
  std::vector<Backend> backends;
  BackendOptions backend;
  std::uint64_t seed = 1;
  std::optional<std::uint64_t> trials;
  std::optional<std::uint64_t> trial;
  bool json = false;
};

void describe(Options& options, VerifyCommand& command) {
  options.set_help("Check every backend against the reference stepper",
                   "Example:\n  golad verify --backend gl --seed 7 --trials 100");
  constexpr std::uint64_t kMostTrials = 1'000'000'000;
  Options::Option trials = options.add_count(
      "--trials", "How many (300; 100 for hashlife, and\n16 on a software renderer)",
      command.trials, 1, kMostTrials);
  Options::allow_only_one_of(
      {trials, options.add_count("--trial", "Only the trial with this number", command.trial, 0,
                                 kMostTrials)});
  add_seed(options, "Which rules, colors, edges and sizes (1)", command.seed);
  add_backend_list(options, command.backends);
  add_device(options, command.backend);
  add_threads(options, command.backend.threads);
  add_json(options, command.json);
}

constexpr std::uint64_t kDefaultTrials = 300;
constexpr std::uint64_t kDefaultHashLifeTrials = 100;
/// A software renderer takes about a second to compile each rule.
constexpr std::uint64_t kDefaultSoftwareTrials = 16;

Verdict judge_hashlife(const VerifyCommand& command) {
  const std::uint64_t count = command.trial ? 1 : command.trials.value_or(kDefaultHashLifeTrials);
  const PlaneUniverse empty(TreePattern(Tree(1), kLife), {});
  Verdict verdict{Backend::HashLife, empty.engine().device, 0, {}, {}};
  for (ProgressBar bar("hashlife"); verdict.passed < count; ++verdict.passed) {
    bar(static_cast<double>(verdict.passed) / static_cast<double>(count));
    verify_on_plane({}, {command.seed, command.trial.value_or(0) + verdict.passed, 1}, verdict);
    if (verdict.fault) break;
  }
  return verdict;
}

Verdict judge(const Lineup::Entrant& entrant, const VerifyCommand& command) {
  Stepper& stepper = *entrant.stepper;
  const bool software = stepper.hardware() == Hardware::SoftwareGpu;
  const std::uint64_t count =
      command.trial ? 1
                    : command.trials.value_or(software ? kDefaultSoftwareTrials : kDefaultTrials);
  ProgressBar bar(std::string(name_of(stepper.backend())));
  Verdict verdict =
      verify_stepper(stepper, {command.seed, command.trial.value_or(0), count}, std::ref(bar));
  // A few are enough: on the plane, a backend still steps a board.
  constexpr std::uint64_t kTrialsForOneOnPlane = 30;
  const auto load = [&](Board&& board, Automaton automaton) {
    std::unique_ptr another = make_stepper_for_trials(entrant.options);
    another->load(std::move(board), automaton);
    return another;
  };
  verify_on_plane({.hashlife = false, .dense = load},
                  {command.seed, command.trial.value_or(0), count / kTrialsForOneOnPlane + 1},
                  verdict);
  if (stepper.hardware() != Hardware::Gpu || verdict.fault || command.trial) return verdict;
  verdict.fault = fault_in_any_shape(entrant.options);
  verdict.command = fmt::format("golad verify --backend {} --trials 1", name_of(verdict.backend));
  return verdict;
}

void execute(const VerifyCommand& command) {
  if (command.backends == std::vector{Backend::Reference}) {
    throw BadInput("the reference stepper is what the others are checked against");
  }
  const Lineup lineup(command.backend, command.backends, {}, make_stepper_for_trials);
  std::vector<Verdict> verdicts;
  const auto announce = [&](const Verdict& verdict) {
    verdicts.push_back(verdict);
    if (command.json) return;
    fmt::print("{:<10} {} ({})\n", name_of(verdict.backend),
               verdict.fault
                   ? "DIFFERS"
                   : fmt::format("agrees in {} of {} trials", verdict.passed, verdict.passed),
               verdict.device);
  };
  for (const Lineup::Entrant& entrant : lineup.entrants()) {
    if (entrant.stepper->backend() != Backend::Reference) announce(judge(entrant, command));
  }
  if (lineup.has_hashlife()) announce(judge_hashlife(command));
  if (command.json) print_json(verdicts);
  print_absences(lineup.absences(), !command.json);
  const auto wrong = std::ranges::find_if(
      verdicts, [](const Verdict& verdict) { return verdict.fault.has_value(); });
  if (wrong != verdicts.end()) {
    throw Failure(fmt::format("{}; to repeat: {}", *wrong->fault, wrong->command));
  }
}

}  // namespace

Job verify_command(Options& options) { return job_of<VerifyCommand>(options); }

}  // namespace golad::cli
