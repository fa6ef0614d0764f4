#pragma once

#include <gtest/gtest.h>

#include <cstdint>

#include "core/stepping/cpu/targets.h"

namespace golad {

/// Calls `check` once for each instruction set that this machine has.
template <class Check>
void on_every_target(Check check) {
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    SCOPED_TRACE(hwy::TargetName(target));
    hwy::SetSupportedTargetsForTest(target);
    hwy::GetChosenTarget().Update(target);
    check();
  }
  hwy::SetSupportedTargetsForTest(0);
}

}  // namespace golad
