#include <fmt/core.h>

#include <cstdio>

#include "cli/commands/commands.h"
#include "cli/output/terminal.h"
#include "commands/options/ai_options.h"
#include "commands/options/common_options.h"
#include "core/ai/riddles_bot.h"
#include "core/game/setting_text.h"
#include "core/game/setup/presets.h"
#include "core/io/text.h"

namespace golad::cli {
namespace {

/// Room for the largest field.
constexpr std::size_t kLongestLine = 2 * ai::kLongestBotSide * ai::kLongestBotSide + 64;

struct BotCommand {
  ai::ThinkRequest request;
  std::optional<std::string> weights;
};

void describe(Options& options, BotCommand& command) {
  options.set_help("Let the AI play by the Riddles.io protocol, on standard input and output",
                   "Example:\n  printf 'settings field_width 4\\nsettings field_height 2\\n"
                   "update game field 0,0,.,1,0,0,.,1\\naction move 1000\\n' | golad bot");
  add_thinking_options(options, command.request);
  options.add_text("weights", "FILE", "An evaluation from golad train", command.weights);
}

/// Keeps no more than one character past the longest line. False at the end of the input.
bool read_line(std::string& line) {
  line.clear();
  int next = 0;
  while (!interrupted() && (next = std::getchar()) != EOF && next != '\n') {
    if (line.size() <= kLongestLine) line += static_cast<char>(next);
  }
  if (interrupted()) throw Interrupted("interrupted");
  return next != EOF || !line.empty();
}

void execute(const BotCommand& command) {
  ai::Style style = ai::style_of(command.request.level, preset("riddles"));
  if (command.weights) style.weights = ai::read_weights(TextReader(*command.weights));
  ai::ThinkRequest request = command.request;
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
}

}  // namespace

Job bot_command(Options& options) { return job_of<BotCommand>(options); }

}  // namespace golad::cli
