#pragma once

#include <span>

#include "cli/output/tables.h"
#include "core/game/game.h"
#include "gpu/compare/comparison.h"
#include "gpu/compare/verdict.h"

// The JSON of boards and games. Outside scripts read these keys, so they never change or go away.

namespace golad::cli {

void print_json(const Game& game);
void print_json(const Report& report);
void print_json(std::span<const DeviceList> lists);
void print_json(std::span<const Verdict> verdicts);
/// With its line end.
[[nodiscard]] std::string json_text(Measurements measurements);

}  // namespace golad::cli
