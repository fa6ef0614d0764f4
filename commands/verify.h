#pragma once

#include "commands/backends/compared_backends.h"
#include "commands/document.h"
#include "commands/front_end.h"
#include "commands/options/option_table.h"
#include "commands/verify/verification.h"

namespace golad::commands {

struct VerifyRequest {
  /// Empty means all backends.
  std::vector<EngineKind> backends;
  BackendOptions backend;
  std::uint64_t seed = 1;
  std::optional<std::uint64_t> trials;
  std::optional<std::uint64_t> trial;
};

struct VerifyResult {
  std::vector<Verification> verifications;
  Absences absences;
};

void describe(OptionTable& options, VerifyRequest& request);
/// Each backend's verification goes to `show` as soon as it is made.
[[nodiscard]] VerifyResult execute(const VerifyRequest& request, const FrontEnd& front,
                                   const ShowResult<Verification>& show);
[[nodiscard]] Document document_of(const VerifyResult& result);

}  // namespace golad::commands
