#include "core/solver/score.h"

#include <fmt/core.h>

#include <array>

namespace golad::solver {

std::string_view name_of(Value value) {
  constexpr std::array kNames{"loss", "draw", "win"};
  return kNames[static_cast<int>(value)];
}

std::string plies_text(Score score) {
  return fmt::format("{} {}", score.plies(), score.plies() == 1 ? "ply" : "plies");
}

std::string to_string(Score score) {
  return score.is_draw() ? "draw"
                         : fmt::format("{} in {}", name_of(score.value()), plies_text(score));
}

}  // namespace golad::solver
