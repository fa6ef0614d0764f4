#include <fmt/core.h>
#include "cli/commands/commands.h"
#include "cli/output/results.h"
#include "cli/output/tables.h"
#include "commands/verify.h"
#include "core/base/error.h"

namespace golad::cli {
namespace {

struct VerifyCommand : VerifyRequest {
  bool json = false;
};

void describe(Options& options, VerifyCommand& command) {
  options.set_help("Check every backend against the reference stepper",
                   "Example:\n  golad verify --backend gl --seed 7 --trials 100");
  commands::describe(options, command);
  add_json(options, command.json);
}

void execute(const VerifyCommand& command) {
  const VerifyResult result = commands::execute(command, terminal(), [&](const Verification& one) {
    if (command.json) return;
    fmt::print(
        "{:<10} {} ({})\n", name_of(one.backend),
        one.fault ? "DIFFERS" : fmt::format("agrees in {} of {} trials", one.passed, one.passed),
        one.device);
  });
  if (command.json) print_json(document_of(result));
  print_absences(result.absences, !command.json);
  for (const Verification& one : result.verifications) {
    if (one.fault) throw Failure(fmt::format("{}; to repeat: {}", *one.fault, one.command));
  }
}

}  // namespace

Job verify_command(Options& options) { return job_of<VerifyCommand>(options); }

}  // namespace golad::cli
