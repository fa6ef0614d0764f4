#include "cli/options/game_options.h"

#include <fmt/core.h>

#include <random>

#include "cli/options/ai_options.h"
#include "cli/options/common_options.h"
#include "cli/output/terminal.h"
#include "core/ai/even_start.h"
#include "core/base/error.h"
#include "core/game/setting_text.h"
#include "core/game/setup/scaling.h"
#include "core/platform/parallel.h"

namespace golad::cli {
namespace {

/// The preset, then the start pattern if there is one, then the options.
Settings choose_settings(const GameOptions& game, bool is_scripted,
                         std::optional<TextReader> pattern) {
  const Preset& preset = game.preset != nullptr ? *game.preset : presets().front();
  Settings settings = preset.settings;
  BoardOptions options = game.source.options;
  const RuleText rule = options.rule.value_or(RuleText{settings.automaton.rule, {}, {}});
  if (pattern) {
    start_from_pattern(settings, std::move(*pattern), options);
  } else {
    const Grid grid = rule.grid.value_or(Grid{settings.size, settings.automaton.edges});
    settings.size = options.size.value_or(grid.size);
    settings.automaton = {rule.rule, options.edges.value_or(grid.edges)};
    settings.players = rule.colors.value_or(settings.players);
    settings.density = game.source.density.value_or(settings.density);
    // People want a new game each time, and scripts the same one.
    settings.seed = game.source.seed.value_or(is_scripted ? 1 : std::random_device()());
  }
  settings.players = game.source.options.colors.value_or(settings.players);
  if (settings.players < 2) throw BadInput("a game needs 2 to 4 colors");
  // The options decide what the preset scales to, and then have the last word.
  for (const auto& change : game.changes) change(settings);
  check_board(settings.size, settings.players);
  preset.refit(settings);
  for (const auto& change : game.changes) change(settings);
  if (pattern && settings.start != StartKind::Pattern)
    throw BadInput("--start is for a game without a file");
  return ai::with_even_start(settings, hardware_threads());
}

void take_seats(Settings& settings, std::string_view seats) {
  Settings chosen;
  setting_named("seats").read(chosen, seats);
  if (std::any_of(chosen.ai.begin() + settings.players, chosen.ai.end(),
                  [](const std::optional<Level>& level) { return level.has_value(); }))
    throw BadInput(fmt::format("--seats: this game has only {} players", settings.players));
  settings.ai = chosen.ai;
}

}  // namespace

Record GameOptions::open(bool is_scripted, bool ends_anyway) const {
  Record record;
  if (std::optional text = source.open_text(); text && holds_game(*text)) {
    record = source.read_game(std::move(*text), has_settings());
  } else {
    record.settings = choose_settings(*this, is_scripted, std::move(text));
    if (const auto why = ends_anyway ? std::nullopt : why_endless(record.settings))
      tell("warning: " + *why +
           "; try --preset conquest, or --round-limit with --limit-result population");
  }
  if (seats) take_seats(record.settings, *seats);
  return record;
}

void add_game_options(Options& options, GameOptions& game) {
  options.begin_group("Game (the others override the preset)");
  options.add("--preset", "NAME", preset_list(),
              [&](const std::string& text) { game.preset = &preset_named(text); });
  options.suggest(preset_names());
  for (const SettingText& setting : game_settings()) {
    options.add("--" + std::string(setting.name), std::string(setting.value_name),
                std::string(setting.help), [&](const std::string& text) {
                  Settings checked;
                  setting.read(checked, text);
                  if (setting.name == "seats") return void(game.seats = text);
                  game.changes.emplace_back(
                      [&setting, text](Settings& settings) { setting.read(settings, text); });
                });
    if (setting.name == "seats") options.suggest(seat_names());
  }
  add_board_options(options, game.source, Opens::Starts);
}

}  // namespace golad::cli
