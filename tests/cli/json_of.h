#pragma once

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "tests/support/system.h"

namespace golad {

using Json = nlohmann::json;

/// What the program prints with --json. It must succeed.
inline Json json_of(const Arguments& arguments) {
  const Outcome outcome = run_program(golad_with(arguments + Arguments{"--json"}));
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  return Json::parse(outcome.out);
}

}  // namespace golad
