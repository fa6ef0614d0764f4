// For the tests and the benchmark, which compare these answers with the native program's.

#include <emscripten/bind.h>
#include <fmt/core.h>

#include "core/ai/ai.h"
#include "core/board/checksum.h"
#include "core/board/soup.h"
#include "core/game/record.h"
#include "core/platform/stopwatch.h"
#include "core/rules/rule_text.h"
#include "core/stepping/cpu/cpu_stepper.h"

namespace golad::web {
namespace {

/// As `golad bench --random` does, without skipping.
emscripten::val step_soup(int side, int colors, const std::string& rule_name, int generations) {
  const Rule rule = parse_rule_alone(rule_name);
  const auto stepper = make_cpu_stepper(1, Skipping::Off);
  stepper->load(make_soup({side, side}, {colors, rule.states}, {}), {rule});
  const Stopwatch watch;
  stepper->advance(generations);
  auto result = emscripten::val::object();
  result.set("seconds", watch.seconds());
  result.set("checksum", fmt::format("{:016x}", checksum(stepper->unload())));
  return result;
}

/// The master's turn after a record's last, as `golad play --nodes` has it.
std::string think_on(const std::string& record_text, int nodes) {
  const Game game = replay(read_record(TextReader("the record", record_text)));
  const ai::Request request{.nodes = nodes, .seed = game.settings().seed + game.played()};
  return to_string(ai::think(ai::situation_of(game), request).turn);
}

}  // namespace

EMSCRIPTEN_BINDINGS(probes) {
  emscripten::function("stepSoup", step_soup);
  emscripten::function("think", think_on);
}

}  // namespace golad::web
