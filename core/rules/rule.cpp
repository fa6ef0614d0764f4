#include "core/rules/rule.h"

#include <array>

#include "core/base/error.h"

namespace golad {
namespace {

std::string digits(Counts set) {
  std::string text;
  for (int count = 0; count <= kMaxNeighbors; ++count) {
    if ((set >> count & 1) != 0) text += static_cast<char>('0' + count);
  }
  return text;
}

}  // namespace

std::string to_string(Rule rule) {
  if (rule == kQuadLife) return "QuadLife";
  return 'B' + digits(rule.birth) + "/S" + digits(rule.survival);
}

std::string to_string(Edges edges) {
  return std::array{"dead", "wrap", "none"}[static_cast<int>(edges)];
}

void check_rule(Rule rule, int colors) {
  if (!rule.fourth_color) return;
  if (rule != kQuadLife) throw BadInput("only B3/S23 can give birth to a fourth color");
  if (colors == 3) throw BadInput("QuadLife gives birth to a fourth color, so it needs 4, not 3");
}

}  // namespace golad
