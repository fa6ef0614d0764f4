// For the tests and the benchmark, which compare these answers with the native program's.

#include <emscripten/bind.h>

#include "commands/backends/backends.h"
#include "commands/run/report.h"
#include "commands/verify.h"
#include "core/ai/ai.h"
#include "core/formats/open.h"
#include "core/game/record.h"
#include "core/platform/stopwatch.h"
#include "core/platform/thread.h"
#include "core/rules/rule_text.h"

namespace golad::web {
namespace {

/// Steps a soup as `golad bench --random` does, without skipping, and reports it as `golad run`.
emscripten::val step_soup(int side, int colors, const std::string& rule_name, int generations) {
  Universe board(open_soup({}, {side, side}, {{}, parse_rule(rule_name), {}, colors}),
                 engines_of({.backend = Backend::Cpu, .threads = 1, .skipping = Skipping::Off}));
  const Stopwatch watch;
  board.advance(generations);
  const RunReport report(board, {static_cast<std::uint64_t>(generations), watch.seconds()});
  auto result = emscripten::val::object();
  result.set("seconds", report.run.seconds);
  result.set("checksum", report.checksum);
  return result;
}

/// The master's turn after a record's last, as `golad play --nodes` has it.
std::string think_on(const std::string& record_text, int nodes) {
  const Game game = replay(read_record(TextReader("the record", record_text)));
  const ai::ThinkRequest request{.nodes = nodes, .seed = game.settings().seed + game.played()};
  return to_string(ai::think(ai::situation_of(game), request).turn);
}

/// Runs `golad verify --backend webgpu`, and gives `tell` the trials passed and the fault.
void verify_gpu(unsigned seed, unsigned trials, const emscripten::val& tell) {
  static std::optional<Thread> worker;
  worker.emplace([=] {
    try {
      const commands::VerifyRequest request{{Backend::WebGpu}, {}, seed, trials, {}};
      const auto made = execute(request, {}, [](const auto&) {}).verifications.at(0);
      tell(static_cast<double>(made.passed), made.fault.value_or(""));
    } catch (const Failure& failure) {
      tell(0, std::string(failure.what()));
    }
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(probes) {
  emscripten::function("stepSoup", step_soup);
  emscripten::function("think", think_on);
  emscripten::function("verifyGpu", verify_gpu);
}

}  // namespace golad::web
