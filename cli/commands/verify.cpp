#include "commands/verify.h"

#include <fmt/core.h>
#include "cli/commands/commands.h"
#include "cli/output/results.h"
#include "core/base/error.h"

namespace golad::cli {

Job verify_command(CommandSyntax& options) {
  options.set_help("Check every backend against the reference stepper",
                   "Example:\n  golad verify --backend gl --seed 7 --trials 100");
  auto& request = options.kept_request<VerifyRequest>();
  const bool& json = options.json_flag();
  return [&] {
    const VerifyResult result = execute(request, terminal(), [&](const Verification& one) {
      if (json) return;
      fmt::print(
          "{:<10} {} ({})\n", name_of(one.backend),
          one.fault ? "DIFFERS" : fmt::format("agrees in {} of {} trials", one.passed, one.passed),
          one.device);
    });
    if (json) print_json(document_of(result));
    print_absences(result.absences, !json);
    for (const Verification& one : result.verifications) {
      if (one.fault) throw Failure(fmt::format("{}; to repeat: {}", *one.fault, one.command));
    }
  };
}

}  // namespace golad::cli
