#include "commands/options/game_options.h"

#include <fmt/core.h>

#include <random>

#include "commands/options/ai_options.h"
#include "commands/options/common_options.h"
#include "core/ai/ai.h"
#include "core/ai/even_start.h"
#include "core/base/error.h"
#include "core/game/setting_text.h"
#include "core/game/setup/scaling.h"
#include "core/game/setup/start.h"
#include "core/game/setup/wide_scaling.h"
#include "core/io/text.h"
#include "core/platform/parallel.h"

namespace golad::commands {
namespace {

/// Options may have taken away the count that a fitted game's komi and final generations are for.
void drop_what_needs_count(Settings& settings) {
  if (settings.ends_in_count()) return;
  settings.komi = {};
  settings.final_generations = 0;
}

std::string turns_in_words(const Settings& settings) {
  return fmt::format("{} and {} a turn, for {}", counted(settings.actions_per_turn, "action"),
                     counted(settings.generations_per_turn, "generation"),
                     counted(settings.round_limit, "round"));
}

void take_seats(Settings& settings, std::string_view seats) {
  Settings chosen;
  setting_named("seats").read(chosen, seats);
  if (std::any_of(chosen.ai.begin() + settings.players, chosen.ai.end(),
                  [](const std::optional<Level>& level) { return level.has_value(); }))
    throw BadInput(fmt::format("option `seats`: this game has only {} players", settings.players));
  settings.ai = chosen.ai;
}

}  // namespace

bool GameOptions::is_left_to_range(bool has_pattern) const {
  const BoardOptions& options = source.options;
  return preset == nullptr && !has_pattern && !options.size && options.rule &&
         !options.rule->grid && options.rule->rule.wide != nullptr;
}

Settings GameOptions::settings(bool is_scripted, std::optional<TextReader> pattern,
                               const FrontEnd& front) const {
  const bool is_for_range = is_left_to_range(pattern.has_value());
  const Preset& base = preset != nullptr ? *preset
                       : is_for_range    ? preset_named(kWidePreset)
                                         : preset_named(preset_names().front());
  Settings settings = base.settings;
  if (is_for_range) settings.size = size_for_range(source.options.rule->rule.range());
  BoardOptions options = source.options;
  const RuleText rule = options.rule.value_or(RuleText{settings.automaton.rule, {}, {}});
  if (pattern) {
    start_from_pattern(settings, std::move(*pattern), options, front);
  } else {
    const Grid grid = rule.grid.value_or(Grid{settings.size, settings.automaton.edges});
    settings.size = options.size.value_or(grid.size);
    settings.automaton = {rule.rule, options.edges.value_or(grid.edges),
                          options.edges ? Topology{} : grid.topology};
    settings.players = rule.colors.value_or(settings.players);
    // People want a new game each time, and scripts the same one.
    settings.seed = source.seed.value_or(is_scripted ? 1 : std::random_device()());
  }
  check_game_automaton(settings.automaton);
  settings.players = source.options.colors.value_or(settings.players);
  if (settings.players < 2) throw BadInput("a game needs 2 to 4 colors");
  // The options decide what the preset scales to, and then have the last word.
  for (const auto& change : changes) change(settings);
  check_board(settings.size, settings.players);
  base.refit(settings);
  for (const auto& change : changes) change(settings);
  if (is_for_range) drop_what_needs_count(settings);
  if (!pattern) settings.density = source.density.value_or(settings.density);
  if (pattern && settings.start != StartKind::Pattern)
    throw BadInput("option `start` is for a game without a file");
  if (seats) take_seats(settings, *seats);
  const bool leaves_start_open = preset == nullptr && !names_start && !source.seed;
  if (leaves_start_open && !pattern && !is_scripted && settings.has_person() &&
      ai::is_searched(settings))
    settings.start = StartKind::Even;
  return settings;
}

void GameOptions::fit_turns(Settings& settings, const FrontEnd& front) const {
  scale_turns(settings);
  for (const auto& change : changes) change(settings);
  if (settings.start != StartKind::Pattern)
    settings.density = source.density.value_or(settings.density);
  drop_what_needs_count(settings);
  if (settings.round_limit > 0) front.tell("fitted to this board: " + turns_in_words(settings));
}

Record GameOptions::open(bool is_scripted, bool ends_anyway, const FrontEnd& front) const {
  Record record;
  if (std::optional text = source.open_text(front); text && holds_game(*text)) {
    record = source.read_game(std::move(*text), has_settings(), front);
    if (seats) take_seats(record.settings, *seats);
  } else {
    const auto dealing = front.exit_on_interrupt();
    const bool is_for_range = is_left_to_range(text.has_value());
    record.settings = settings(is_scripted, std::move(text), front);
    if (!is_for_range && !ends_anyway && preset == nullptr && why_endless(record.settings))
      fit_turns(record.settings, front);
    check_settings(record.settings);
    if (is_for_range && record.settings.round_limit > 0) {
      front.tell(fmt::format("fitted to this rule: a {} board, with {}",
                             to_string(record.settings.size), turns_in_words(record.settings)));
    }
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
