#include "core/rules/compiler/gates.h"
#include "gpu/shader/sources.h"
#include "gpu/shader/traced.h"
#include "tests/gpu/shape_checks.h"
#include "tests/support/boards.h"

namespace golad::gpu {
namespace {

/// What is inside `main`, without spaces.
std::string body_of(Language language, const std::function<void()>& body) {
  std::string text = Trace::print(language, 1, body);
  text.erase(0, text.find('{', text.find("main(")));
  std::erase_if(text, [](char c) { return c == ' ' || c == '\n'; });
  return text;
}

int count_of(std::string_view part, std::string_view text) {
  int count = 0;
  for (std::size_t at = 0; (at = text.find(part, at)) != std::string::npos; ++at) ++count;
  return count;
}

TEST(Trace, FoldsConstantsAndDropsWhatIsNeverUsed) {
  const auto store_twelve = [] { traced::store(1, 12); };
  const auto compute_twelve = [] {
    const traced::Word unused = traced::load(0, traced::this_lane());
    traced::Word sum;
    for (unsigned step = 0; step < 3; ++step) sum += traced::Word(4) | (unused & traced::Word(0));
    traced::store(traced::Index(3) % 2, sum);
  };
  for (const Language language : {Language::Glsl, Language::Wgsl})
    EXPECT_EQ(body_of(language, compute_twelve), body_of(language, store_twelve));
}

TEST(Trace, MakesAVariableOnlyOfWhatABlockAssignsTo) {
  const std::string body = body_of(Language::Wgsl, [] {
    traced::Word changed = traced::load(0, 0);
    traced::Word renamed = traced::load(0, 1);
    renamed = renamed + changed;
    if (const traced::TracedBlock block(traced::this_lane() == 0); true) changed = renamed;
    traced::store(0, changed);
  });
  EXPECT_EQ(count_of("var", body), 1) << body;
}

TEST(Shaders, HaveNoLoopButTheWalksDownAnInnerStripAndOneAtAnEdge) {
  for (const auto& [rule, colors, has_gray] : kEveryCircuit) {
    if (rule == kLeakyRule) continue;
    const Recipe recipe{program_for(rule, colors, has_gray)};
    const compiler::Gates gates = gates_of_life(recipe.program, compiler::GateWidth::Two);
    for (const Dialect dialect : {Dialect{Language::Glsl}, Dialect{Language::Wgsl, 32}})
      EXPECT_EQ(count_of("for (", step_shader(dialect, gates, recipe.shapes().front())), 2);
  }
}

}  // namespace
}  // namespace golad::gpu
