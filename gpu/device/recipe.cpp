#include "gpu/device/recipe.h"

#include <algorithm>
#include <cmath>

namespace golad::gpu {
namespace {

/// Of the rows that all stages of a thread hold. With more, 255 registers would not do.
constexpr int kMostHeldWords = 96;
/// Of all stages, for one row. Such a pass no longer waits for memory, and a longer one would only
/// take longer to compile.
constexpr double kMostGates = 320;

std::vector<StripShape> shapes_for(const compiler::Gates& gates) {
  const int slots = std::min(kMostHeldWords / (2 * gates.fields() + gates.planes()),
                             static_cast<int>(kMostGates / std::max(gates.count(), 1.0)));
  if (slots >= 16) return {{2, 8, 255}, {2, 6, 168}, {1, 16, 255}};
  const int generations = std::max(slots / 2 * 2, 2);
  if (generations == 2) return {{1, 2, 255}};
  return {{1, generations, 255}, {1, (generations + 2) / 4 * 2, 255}};
}

}  // namespace

std::string Recipe::name() const {
  using std::to_string;
  if (!gates) return kernels::name_of(*program.circuit());
  return (is_interpreted ? "interpreted-" : "gates-") + to_string(gates->planes()) + '-' +
         to_string(gates->fields()) + '-' + to_string(std::ilogb(gates->count() + 1));
}

std::vector<StripShape> Recipe::shapes() const {
  if (is_interpreted) return {kInterpreterShape};
  if (gates) return shapes_for(*gates);
  const std::span built_in = shapes_of(*program.circuit());
  return {built_in.begin(), built_in.end()};
}

StripShape Recipe::single_generation_shape() const {
  return gates ? StripShape{shapes().front().words, 1}
               : gpu::single_generation_shape(*program.circuit());
}

}  // namespace golad::gpu
