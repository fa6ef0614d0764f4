#include <fmt/core.h>

#include "commands/options/common_options.h"
#include "commands/verify.h"
#include "core/base/error.h"

namespace golad::commands {
namespace {

constexpr std::uint64_t kDefaultTrials = 300;
constexpr std::uint64_t kDefaultHashLifeTrials = 100;
/// A software renderer takes about a second to compile each rule.
constexpr std::uint64_t kDefaultSoftwareTrials = 16;

Verification verify_hashlife(const VerifyRequest& request, const FrontEnd& front) {
  const std::uint64_t count = request.trial ? 1 : request.trials.value_or(kDefaultHashLifeTrials);
  const Universe empty({Tree(1), kLife});
  Verification verification{kHashLife, empty.engine().device, 0, {}, {}};
  const WorkContext context = front.interruptible_stage("hashlife");
  for (; verification.passed < count; ++verification.passed) {
    context.report(static_cast<double>(verification.passed) / static_cast<double>(count));
    verify_on_plane({}, {request.seed, request.trial.value_or(0) + verification.passed, 1},
                    verification);
    if (verification.fault) break;
  }
  return verification;
}

Verification verify_backend(const ComparedBackends::OpenBackend& opened,
                            const VerifyRequest& request, const FrontEnd& front) {
  Stepper& stepper = *opened.stepper;
  const bool software = stepper.hardware() == Hardware::SoftwareGpu;
  const std::uint64_t count =
      request.trial ? 1
                    : request.trials.value_or(software ? kDefaultSoftwareTrials : kDefaultTrials);
  const WorkContext context = front.interruptible_stage(std::string(name_of(stepper.backend())));
  Verification verification =
      verify_stepper(stepper, {request.seed, request.trial.value_or(0), count}, context);
  // A few are enough: on the plane, a backend still steps a board.
  constexpr std::uint64_t kTrialsForOneOnPlane = 30;
  const auto load = [&](Board&& board, Automaton automaton) {
    std::unique_ptr another = make_stepper_for_trials(opened.options);
    another->load(std::move(board), automaton);
    return another;
  };
  verify_on_plane({.hashlife = false, .dense = load},
                  {request.seed, request.trial.value_or(0), count / kTrialsForOneOnPlane + 1},
                  verification);
  if (stepper.hardware() != Hardware::Gpu || verification.fault || request.trial)
    return verification;
  verification.fault = fault_in_any_shape(opened.options);
  verification.command =
      fmt::format("golad verify --backend {} --trials 1", name_of(verification.backend));
  return verification;
}

}  // namespace

void describe(OptionTable& options, VerifyRequest& request) {
  constexpr std::uint64_t kLastTrial = 1'000'000'000;
  options.add_count("trials", "How many (300; 100 for hashlife, and\n16 on a software renderer)",
                    request.trials, 1, kLastTrial);
  options.add_count("trial", "Only the trial with this number", request.trial, 0, kLastTrial);
  options.exclude({"trials"});
  add_seed(options, "Which rules, colors, edges and sizes (1)", request.seed);
  add_backend_list(options, request.backends);
  add_device(options, request.backend);
  add_threads(options, request.backend.threads);
}

VerifyResult execute(const VerifyRequest& request, const FrontEnd& front,
                     const ShowResult<Verification>& show) {
  if (request.backends == std::vector<EngineKind>{Backend::Reference}) {
    throw BadInput("the reference stepper is what the others are checked against");
  }
  const ComparedBackends backends(reporting_to(front, request.backend), request.backends, {},
                                  make_stepper_for_trials);
  std::vector<Verification> made;
  for (const ComparedBackends::OpenBackend& opened : backends.opened()) {
    if (opened.stepper->backend() != Backend::Reference)
      show(made.emplace_back(verify_backend(opened, request, front)));
  }
  if (backends.has_hashlife()) show(made.emplace_back(verify_hashlife(request, front)));
  return {made, backends.absences()};
}

Document document_of(const VerifyResult& result) {
  return list_with(result.verifications, [](const Verification& one) {
    return object_with({{"backend", name_of(one.backend)},
                        {"device", one.device},
                        {"agrees", !one.fault},
                        {"passed", one.passed},
                        {"fault", one.fault},
                        {"command", only_if(one.fault.has_value(), one.command)}});
  });
}

}  // namespace golad::commands
