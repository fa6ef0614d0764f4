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
      "--trials", "How many (300, or 16 on a software renderer)", command.trials, 1, kMostTrials);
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
/// A software renderer takes about a second to compile each rule.
constexpr std::uint64_t kDefaultSoftwareTrials = 16;

Verdict judge(Stepper& stepper, const VerifyCommand& command) {
  const bool software = stepper.hardware() == Hardware::SoftwareGpu;
  const std::uint64_t count =
      command.trial ? 1
                    : command.trials.value_or(software ? kDefaultSoftwareTrials : kDefaultTrials);
  ProgressBar bar(std::string(name_of(stepper.backend())));
  Verdict verdict =
      verify_stepper(stepper, {command.seed, command.trial.value_or(0), count}, std::ref(bar));
  if (stepper.hardware() != Hardware::Gpu || verdict.fault || command.trial) return verdict;
  BackendOptions options = command.backend;
  options.backend = verdict.backend;
  verdict.fault = fault_in_any_shape(options);
  verdict.command = fmt::format("golad verify --backend {} --trials 1", name_of(verdict.backend));
  return verdict;
}

void execute(const VerifyCommand& command) {
  if (command.backends == std::vector{Backend::Reference}) {
    throw BadInput("the reference stepper is what the others are checked against");
  }
  const Lineup lineup(command.backend, command.backends, {}, make_stepper_for_trials);
  std::vector<Verdict> verdicts;
  for (const Lineup::Entrant& entrant : lineup.entrants()) {
    if (entrant.stepper->backend() == Backend::Reference) continue;
    const Verdict& verdict = verdicts.emplace_back(judge(*entrant.stepper, command));
    if (command.json) continue;
    fmt::print("{:<10} {} ({})\n", name_of(verdict.backend),
               verdict.fault
                   ? "DIFFERS"
                   : fmt::format("agrees in {} of {} trials", verdict.passed, verdict.passed),
               verdict.device);
  }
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
