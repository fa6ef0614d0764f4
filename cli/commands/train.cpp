#include <fmt/core.h>

#include "cli/commands/commands.h"
#include "cli/output/terminal.h"
#include "commands/failed_saves.h"
#include "commands/options/ai_options.h"
#include "commands/options/common_options.h"
#include "core/ai/training/training.h"
#include "core/base/error.h"
#include "core/game/setup/growth.h"
#include "core/platform/atomic_file.h"

namespace golad::cli {

Job train_command(CommandSyntax& options) {
  auto& training = options.keep(ai::Training{preset("riddles")});
  auto& output = options.keep<std::optional<std::string>>();
  options.set_help("Fit the AI's evaluation to games against itself, and print the weights",
                   "Example:\n  golad train --preset riddles --games 200 --output my.weights");
  options.add("preset", "NAME", "riddles (default), ios or web", [&](const std::string& text) {
    training.settings = preset(text);
    if (growth_in(training.settings) != nullptr)
      throw BadInput("a game for land is played without these weights");
  });
  options.suggest(preset_names());
  options.add_count("rounds", fmt::format("Times to play and fit ({})", training.rounds),
                    training.rounds, 1, 1000);
  options.add_count("games", fmt::format("In each round ({})", training.games), training.games, 1,
                    50'000);
  add_nodes(options, fmt::format("Positions to weigh for each turn ({})", training.nodes),
            training.nodes);
  add_seed(options, "Which starts (1)", training.seed);
  add_threads(options, training.threads, "Games at once (one a core)");
  options.add_text("o,output", "FILE", "Save the weights, for golad bot --weights", output);
  return [&] {
    if (output) check_writable(*output);
    const ai::Weights weights = ai::train(training, terminal().interruptible_stage("training"));
    const auto write = [&](const Sink& sink) { ai::write_weights(weights, sink); };
    FailedSaves failures(terminal());
    if (output) failures.attempt([&] { write_file(*output, write); });
    failures.finish([&] { write(print_text); });
  };
}

}  // namespace golad::cli
