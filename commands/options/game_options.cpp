#include "commands/options/game_options.h"

#include <fmt/core.h>

#include <random>

#include "commands/options/ai_options.h"
#include "commands/options/common_options.h"
#include "core/ai/even_start.h"
#include "core/ai/small/small_board.h"
#include "core/base/error.h"
#include "core/game/setting_text.h"
#include "core/game/setup/scaling.h"
#include "core/io/text.h"
#include "core/platform/parallel.h"

namespace golad::commands {
namespace {

void take_seats(Settings& settings, std::string_view seats) {
  Settings chosen;
  setting_named("seats").read(chosen, seats);
  if (std::any_of(chosen.ai.begin() + settings.players, chosen.ai.end(),
                  [](const std::optional<Level>& level) { return level.has_value(); }))
    throw BadInput(fmt::format("option `seats`: this game has only {} players", settings.players));
  settings.ai = chosen.ai;
}

}  // namespace

Settings GameOptions::settings(bool is_scripted, std::optional<TextReader> pattern,
                               const FrontEnd& front) const {
  const Preset& base = preset != nullptr ? *preset : presets().front();
  Settings settings = base.settings;
  BoardOptions options = source.options;
  const RuleText rule = options.rule.value_or(RuleText{settings.automaton.rule, {}, {}});
  if (pattern) {
    start_from_pattern(settings, std::move(*pattern), options, front);
  } else {
    const Grid grid = rule.grid.value_or(Grid{settings.size, settings.automaton.edges});
    settings.size = options.size.value_or(grid.size);
    settings.automaton = {rule.rule, options.edges.value_or(grid.edges)};
    settings.players = rule.colors.value_or(settings.players);
    // People want a new game each time, and scripts the same one.
    settings.seed = source.seed.value_or(is_scripted ? 1 : std::random_device()());
  }
  settings.players = source.options.colors.value_or(settings.players);
  if (settings.players < 2) throw BadInput("a game needs 2 to 4 colors");
  // The options decide what the preset scales to, and then have the last word.
  for (const auto& change : changes) change(settings);
  check_board(settings.size, settings.players);
  base.refit(settings);
  for (const auto& change : changes) change(settings);
  if (!pattern) settings.density = source.density.value_or(settings.density);
  if (pattern && settings.start != StartKind::Pattern)
    throw BadInput("option `start` is for a game without a file");
  if (seats) take_seats(settings, *seats);
  const bool leaves_start_open = preset == nullptr && !names_start && !source.seed;
  if (leaves_start_open && !pattern && !is_scripted && settings.has_person() &&
      ai::SmallBoard::can_hold(settings.size))
    settings.start = StartKind::Even;
  return settings;
}

void GameOptions::fit_turns(Settings& settings, const FrontEnd& front) const {
  scale_turns(settings);
  for (const auto& change : changes) change(settings);
  if (settings.start != StartKind::Pattern)
    settings.density = source.density.value_or(settings.density);
  // Options may have taken away the count that these are for.
  if (!settings.ends_in_count()) {
    settings.komi = {};
    settings.final_generations = 0;
  }
  if (settings.round_limit == 0) return;
  front.tell(fmt::format("fitted to this board: {} and {} a turn, for {}",
                         counted(settings.actions_per_turn, "action"),
                         counted(settings.generations_per_turn, "generation"),
                         counted(settings.round_limit, "round")));
}

Record GameOptions::open(bool is_scripted, bool ends_anyway, const FrontEnd& front) const {
  Record record;
  if (std::optional text = source.open_text(front); text && holds_game(*text)) {
    record = source.read_game(std::move(*text), has_settings(), front);
    if (seats) take_seats(record.settings, *seats);
  } else {
    const auto dealing = front.exit_on_interrupt();
    record.settings = settings(is_scripted, std::move(text), front);
    if (!ends_anyway && preset == nullptr && why_endless(record.settings))
      fit_turns(record.settings, front);
    record.settings = ai::with_even_start(record.settings, hardware_threads());
    if (const auto why = ends_anyway ? std::nullopt : why_endless(record.settings))
      front.tell("warning: " + *why +
                 "; try option `preset=conquest`, or option `round-limit` with "
                 "option `limit-result=population`");
  }
  return record;
}

void add_game_options(OptionTable& options, GameOptions& game, bool takes_origin) {
  options.begin_group("Game (the others override the preset)");
  options.add("preset", "NAME", preset_list(),
              [&](const std::string& text) { game.preset = &preset_named(text); });
  options.suggest(preset_names());
  for (const SettingText& setting : all_settings()) {
    if (setting.help.empty()) continue;
    options.add(std::string(setting.name), std::string(setting.value_name),
                std::string(setting.help), [&](const std::string& text) {
                  Settings checked;
                  setting.read(checked, text);
                  if (setting.name == "seats") return void(game.seats = text);
                  game.names_start |= setting.name == "start";
                  game.changes.emplace_back(
                      [&setting, text](Settings& settings) { setting.read(settings, text); });
                });
    if (setting.name == "seats") options.suggest(seat_names());
  }
  if (takes_origin) return add_board_options(options, game.source, Opens::Starts);
  add_size(options, game.source.options);
  add_automaton(options, game.source.options, Opens::Starts);
  add_soup(options, game.source, Opens::Starts);
}

}  // namespace golad::commands
