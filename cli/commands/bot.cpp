#include <fmt/core.h>

#include "cli/commands/commands.h"
#include "cli/output/terminal.h"
#include "commands/options/ai_options.h"
#include "core/ai/network/network_file.h"
#include "core/ai/riddles_bot.h"
#include "core/io/input_lines.h"

namespace golad::cli {
namespace {

/// Room for the largest field.
constexpr std::size_t kLongestLine = 2 * ai::kLongestBotSide * ai::kLongestBotSide + 64;

}  // namespace

Job bot_command(CommandSyntax& options) {
  auto& request = options.keep<ai::ThinkRequest>();
  auto& weights = options.keep<std::optional<std::string>>();
  auto& network = options.keep<std::optional<std::string>>();
  options.set_help("Let the AI play by the Riddles.io protocol, on standard input and output",
                   "Example:\n  printf 'settings field_width 4\\nsettings field_height 2\\n"
                   "update game field 0,0,.,1,0,0,.,1\\naction move 1000\\n' | golad bot");
  add_thinking_options(options, request);
  options.add_text("weights", "FILE", "Weights from golad train", weights);
  options.add_text("network", "FILE", "A network from golad train --network", network);
  return [&] {
    ai::OwnEvaluation own;
    if (weights) own.weights = ai::read_weights(TextReader(*weights));
    if (network) own.network = ai::read_network(TextReader(*network));
    request.context = terminal().interruptible();
    ai::RiddlesBot bot(request, own);
    std::int64_t number = 1;
    for (std::string line; read_input_line(line, kLongestLine + 1); ++number) {
      check_interrupt();
      const auto [move, complaint] =
          line.size() > kLongestLine ? ai::RiddlesBot::Answer{{}, "too long"} : bot.hear(line);
      if (complaint) tell(fmt::format("line {}: {}", number, *complaint));
      if (!move) continue;
      fmt::print("{}\n", *move);
      flush_output();
    }
    check_interrupt();
  };
}

}  // namespace golad::cli
