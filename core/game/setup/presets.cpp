#include "core/game/setup/presets.h"

#include <array>
#include <mutex>
#include <utility>

#include "core/base/vector_of.h"
#include "core/game/setup/scaling.h"
#include "core/game/setup/wide_scaling.h"
#include "core/io/value_parsers.h"
#include "core/rules/rule_text.h"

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
  set_grand_komi(settings);
  return settings;
}

Settings conquest() {
  Settings settings;
  settings.size = {1024, 1024};
  settings.automaton.rule = kConquestRule;
  scale_turns(settings);
  return settings;
}

Settings bosco() {
  Settings settings;
  settings.automaton.rule = parse_rule_alone("Bosco");
  settings.size = size_for_range(settings.automaton.rule.range());
  scale_turns(settings);
  return settings;
}

/// Scaling a game steps boards, which no command that only lists the names should wait for.
struct PresetRecipe {
  std::string_view name;
  std::string_view description;
  Settings (*settings)();
  bool scales = false;
};

constexpr std::array kPresetRecipes{
    PresetRecipe{"ios", "The original: 10 × 10, and a pass banks the action",
                 [] { return Settings(); }},
    PresetRecipe{"web", "16 × 16, and no passing", web},
    PresetRecipe{"riddles", "The competition's game: 18 × 16, drawn after 100 rounds", riddles},
    PresetRecipe{"grand", "512 × 512 and 40 actions a turn; most cells after 20 rounds wins",
                 grand},
    PresetRecipe{"conquest", "Plant seeds that grow into countries; the most land wins", conquest,
                 true},
    PresetRecipe{kWidePreset, "Larger than Life: feed your bugs and starve theirs; most cells wins",
                 bosco, true},
};

}  // namespace

void Preset::refit(Settings& changed) const {
  if (scales) return scale_turns(changed);
  if (settings.has_komi()) set_grand_komi(changed);
}

std::vector<std::string_view> preset_names() {
  return vector_of(kPresetRecipes, &PresetRecipe::name);
}

Settings even_game() {
  Settings settings = preset(kPresetRecipes[0].name);
  settings.start = StartKind::Even;
  return settings;
}

const Preset& preset_named(std::string_view name) {
  static std::mutex mutex;
  static std::array<std::optional<Preset>, kPresetRecipes.size()> made;
  const std::size_t index = parse_choice(name, preset_names());
  if (const std::lock_guard lock(mutex); made[index]) return *made[index];
  // A page's fibers take turns while boards are stepped, so no lock may be held then.
  const PresetRecipe& recipe = kPresetRecipes[index];
  Preset fresh{recipe.name, recipe.description, recipe.settings(), recipe.scales};
  const std::lock_guard lock(mutex);
  return made[index] ? *made[index] : made[index].emplace(std::move(fresh));
}

}  // namespace golad
