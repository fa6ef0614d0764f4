#include <fmt/core.h>

#include "cli/commands/commands.h"
#include "cli/output/terminal.h"
#include "commands/failed_saves.h"
#include "commands/options/ai_options.h"
#include "commands/options/common_options.h"
#include "core/ai/network/network_file.h"
#include "core/ai/training/network_training.h"
#include "core/base/error.h"
#include "core/game/setup/growth.h"
#include "core/platform/atomic_file.h"

namespace golad::cli {

namespace {

/// Gives what writes the result.
std::function<void(const Sink&)> trained(const ai::Training& training, bool is_network) {
  const WorkContext context = terminal().interruptible_stage("training");
  if (is_network) {
    return [network = ai::train_network(training, context)](const Sink& sink) {
      ai::write_network(*network, sink);
    };
  }
  return [weights = ai::train(training, context)](const Sink& sink) {
    ai::write_weights(weights, sink);
  };
}

}  // namespace

Job train_command(CommandSyntax& options) {
  auto& training = options.keep(ai::Training{preset("riddles")});
  auto& output = options.keep<std::optional<std::string>>();
  auto& is_network = options.keep(false);
  auto& given = options.keep(ai::TrainingEffort{});
  options.set_help("Fit the AI's evaluation to games against itself, and print it",
                   "Example:\n  golad train --preset riddles --games 200 --output my.weights");
  options.add("preset", "NAME", "riddles (default), ios or web", [&](const std::string& text) {
    training.settings = preset(text);
    if (growth_in(training.settings) != nullptr)
      throw BadInput("a game for land is played without these weights");
  });
  options.suggest(preset_names());
  options.add_flag("network", "Train a network, as the strongest ranks have, and not weights",
                   is_network);
  const ai::TrainingEffort weights = ai::kEffortForWeights;
  const ai::TrainingEffort network = ai::kEffortForNetwork;
  const auto help = [](std::string_view what, std::int64_t usual, std::int64_t for_network) {
    return fmt::format("{} ({}, or {} for a network)", what, usual, for_network);
  };
  options.add_count("rounds", help("Times to play and fit", weights.rounds, network.rounds),
                    given.rounds, 1, 1000);
  options.add_count("games", help("In each round", weights.games, network.games), given.games, 1,
                    50'000);
  add_nodes(options, help("Positions to weigh for each turn", weights.nodes, network.nodes),
            given.nodes);
  add_seed(options, "Which starts (1)", training.seed);
  add_threads(options, training.threads, "Games at once (one a core)");
  options.add_text("o,output", "FILE", "Save it, for golad bot --weights or --network", output);
  return [&] {
    if (output) check_writable(*output);
    const ai::TrainingEffort usual = is_network ? ai::kEffortForNetwork : ai::kEffortForWeights;
    training.effort = {given.rounds > 0 ? given.rounds : usual.rounds,
                       given.games > 0 ? given.games : usual.games,
                       given.nodes > 0 ? given.nodes : usual.nodes};
    const std::function write = trained(training, is_network);
    FailedSaves failures(terminal());
    const bool is_saved = output && failures.attempt([&] { write_file(*output, write); });
    // A network's 2,000 lines are printed only if they would otherwise be lost.
    failures.finish([&] {
      if (!is_network || !is_saved) write(print_text);
    });
  };
}

}  // namespace golad::cli
