#include "gpu/gl/shaders.h"

#include <fmt/core.h>

#include <vector>

#include "core/io/embedded.h"
#include "core/io/text.h"
#include "core/rules/compiler/source_text.h"
#include "gpu/gl/unroll.h"
#include "kernels/circuit.h"

namespace golad {
EmbeddedFiles embedded_shaders();
}

namespace golad::gl {
namespace named_circuits {

// The circuits' types name their files. Their gates come along, and are never called.
using Word = std::uint32_t;
#define GOLAD_FN inline
#define GOLAD_UNROLL
#define GOLAD_FILES(role, ...) static constexpr std::string_view role[] = {__VA_ARGS__};
#include "kernels/circuits.inc"
#undef GOLAD_FN
#undef GOLAD_UNROLL

}  // namespace named_circuits

namespace {

using Files = std::vector<std::string_view>;

std::string text_of(const Files& files) {
  std::string text;
  for (const std::string_view file : files) text += find_embedded(embedded_shaders(), file);
  return text;
}

std::string opening(int group_size) {
  return fmt::format(
      "#version 430 core\n#define GROUP_SIZE {}\nconst int kRowsPerCounter = {};\n{}", group_size,
      gpu::kRowsPerCounter, text_of({"prelude.glsl"}));
}

std::string rule_text(const gpu::Recipe& recipe) {
  if (recipe.gates) return source_text(*recipe.gates);
  std::vector<std::string_view> terms;
  for (const bool term : recipe.program.terms()) terms.emplace_back(term ? "~0u" : "0u");
  Files files{"sums.inc"};
  named_circuits::with_circuit(*recipe.program.circuit(), {}, [&]<class Logic>(const Logic&) {
    for (const std::string_view file : Logic::kCensusFiles) files.push_back(file);
    for (const std::string_view file : Logic::kColorFiles) files.push_back(file);
  });
  return fmt::format("const int kFourthColorTerm = {};\nconst Word rule_terms[] = Word[]({});\n{}",
                     kernels::kFourthColorTerm, join(terms, ", "), text_of(files));
}

}  // namespace

std::string step_shader(const gpu::Recipe& recipe, gpu::StripShape shape, bool three_input_gates) {
  return unrolled(
      opening(gpu::kLanes) +
      fmt::format("const int kLanes = {};\nconst int kWords = {};\nconst int kGenerations = {};\n",
                  gpu::kLanes, shape.words, shape.generations) +
      (three_input_gates ? text_of({"gate3.glsl"}) : "") + rule_text(recipe) +
      text_of(
          {"pass.inc", "bands.glsl", "step_target.glsl", "rows.inc", "strip.inc", "step.glsl"}));
}

std::string count_shader() {
  static const std::string text = unrolled(
      opening(kGroupSize) + text_of({"pass.inc", "bands.glsl", "tally.inc", "count.glsl"}));
  return text;
}

std::string copy_shader() { return opening(kGroupSize) + text_of({"copy.glsl"}); }

std::string paint_shader() {
  static const std::string text = unrolled(
      opening(kGroupSize) + text_of({"pass.inc", "bands.glsl", "tally.inc", "paint.glsl"}));
  return text;
}

}  // namespace golad::gl
