#include "core/game/settings.h"

#include <algorithm>
#include <vector>

#include "core/io/value_parsers.h"

namespace golad {
namespace {

Settings web() {
  Settings settings;
  settings.size = {16, 16};
  settings.passing = Passing::Forbidden;
  return settings;
}

Settings riddles() {
  Settings settings;
  settings.size = {18, 16};
  settings.passing = Passing::Free;
  settings.round_limit = 100;
  settings.repetition_draws = false;
  settings.start = StartKind::Halves;
  settings.density = 80 / settings.size.cells();
  return settings;
}

/// A thin start leaves a player only a few cells for each action of the game, so that actions
/// decide it, where a thick soup would drown them. The two clocks hold 15 minutes together.
Settings grand() {
  Settings settings;
  settings.size = {512, 512};
  settings.density = 0.08;
  settings.actions_per_turn = 40;
  settings.generations_per_turn = 8;
  settings.round_limit = 20;
  settings.limit_result = LimitResult::Population;
  settings.clock_seconds = 150;
  settings.bonus_seconds = 15;
  return settings;
}

}  // namespace

bool Settings::has_person() const {
  return std::count(ai.begin(), ai.begin() + players, std::nullopt) > 0;
}

void Settings::start_from(Board board) {
  start = StartKind::Pattern;
  size = board.size();
  players = board.has(Cell::Yellow) ? 4 : board.has(Cell::Green) ? 3 : 2;
  pattern = std::make_shared<const Board>(std::move(board));
}

std::span<const Preset> presets() {
  static const std::array all{
      Preset{"ios", "The original: 10 × 10, and a pass banks the action", {}},
      Preset{"web", "16 × 16, and no passing", web()},
      Preset{"riddles", "The competition's game: 18 × 16, drawn after 100 rounds", riddles()},
      Preset{"grand", "512 × 512 and 40 actions a turn; most cells after 20 rounds wins", grand()},
  };
  return all;
}

std::vector<std::string_view> preset_names() {
  std::vector<std::string_view> names;
  for (const Preset& each : presets()) names.push_back(each.name);
  return names;
}

Settings preset(std::string_view name) {
  return presets()[parse_choice(name, preset_names())].settings;
}

}  // namespace golad
