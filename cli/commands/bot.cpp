#include <fmt/core.h>

#include <cstdio>

#include "cli/commands/commands.h"
#include "cli/output/terminal.h"
#include "commands/options/ai_options.h"
#include "core/ai/riddles_bot.h"
#include "core/game/setup/presets.h"
#include "core/io/text.h"

namespace golad::cli {
namespace {

/// Room for the largest field.
constexpr std::size_t kLongestLine = 2 * ai::kLongestBotSide * ai::kLongestBotSide + 64;

/// Keeps no more than one character past the longest line. False at the end of the input.
bool read_line(std::string& line) {
  line.clear();
  int next = 0;
  while (!interrupted() && (next = std::getchar()) != EOF && next != '\n') {
    if (line.size() <= kLongestLine) line += static_cast<char>(next);
  }
  check_interrupt();
  return next != EOF || !line.empty();
}

}  // namespace

Job bot_command(CommandSyntax& options) {
  auto& request = options.keep<ai::ThinkRequest>();
  auto& weights = options.keep<std::optional<std::string>>();
  options.set_help("Let the AI play by the Riddles.io protocol, on standard input and output",
                   "Example:\n  printf 'settings field_width 4\\nsettings field_height 2\\n"
                   "update game field 0,0,.,1,0,0,.,1\\naction move 1000\\n' | golad bot");
  add_thinking_options(options, request);
  options.add_text("weights", "FILE", "An evaluation from golad train", weights);
  return [&] {
    ai::Style style = ai::style_of(request.level, preset("riddles"));
    if (weights) style.weights = ai::read_weights(TextReader(*weights));
    request.context = terminal().interruptible();
    ai::RiddlesBot bot(request, style);
    std::int64_t number = 1;
    for (std::string line; read_line(line); ++number) {
      if (line.starts_with(kByteOrderMark)) line.erase(0, kByteOrderMark.size());
      const auto [move, complaint] =
          line.size() > kLongestLine ? ai::RiddlesBot::Answer{{}, "too long"} : bot.hear(line);
      if (complaint) tell(fmt::format("line {}: {}", number, *complaint));
      if (!move) continue;
      fmt::print("{}\n", *move);
      flush_output();
    }
  };
}

}  // namespace golad::cli
