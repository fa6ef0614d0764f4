#include "viewer/app/state/game_draft.h"

#include <fmt/format.h>
#include <algorithm>
#include <utility>

#include "core/ai/ai.h"
#include "core/base/error.h"
#include "core/game/setup/growth.h"
#include "core/game/setup/scaling.h"
#include "core/game/setup/start.h"
#include "core/game/setup/wide_scaling.h"
#include "core/io/text.h"
#include "core/io/value_parsers.h"
#include "core/stepping/cpu/cpu_stepper.h"
#include "core/stepping/reference_stepper.h"
#include "core/stepping/regions.h"

namespace golad::viewer {
namespace {

auto board_of(const Settings& settings) {
  return std::tuple(settings.size, settings.automaton.rule, settings.players);
}

auto turns_of(const Settings& settings) {
  return std::tuple(settings.actions_per_turn, settings.generations_per_turn, settings.round_limit,
                    settings.limit_result, settings.final_generations, settings.komi,
                    settings.head_start);
}

/// If a side has next to no chance on the first board, why. Throws as `make_start` does.
std::string why_hopeless(Settings settings) {
  constexpr double kMostCellsMade = 1 << 20;
  constexpr double kMostCellsStepped = 1 << 14;
  constexpr double kMostWideWork = 1 << 24;
  // An even start is only found later, so a mirrored one stands for its counts.
  const bool is_sample = settings.start == StartKind::Even && !settings.pattern;
  if (is_sample) settings.start = StartKind::Mirrored;
  check_settings(settings);
  if (settings.size.cells() > kMostCellsMade) return "";
  Board board = make_start(settings);
  const Population first = count_population(board);
  Population next = first;
  const Rule& rule = settings.automaton.rule;
  const bool is_quick =
      rule.wide != nullptr
          ? work_of_wide_generation(settings.size, rule, settings.players) <= kMostWideWork
          : settings.size.cells() <= kMostCellsStepped;
  if (!is_sample && is_quick) {
    // The reference stepper needs no compiling, but is slow under a wide rule.
    const std::unique_ptr stepper =
        rule.wide != nullptr ? make_cpu_stepper(1) : make_reference_stepper();
    stepper->load(std::move(board), settings.automaton);
    stepper->advance(1);
    next = stepper->population();
  }
  for (int player = 0; player < settings.players; ++player) {
    const Cell color = player_color(player);
    if (first[color] > 2 && next[color] > 0) continue;
    return fmt::format("{} starts with {}{}.", capitalized(name_of(color)),
                       counted(first[color].number(), "cell"),
                       next[color] > 0 ? " only" : ", and has none after the first generation");
  }
  return "";
}

}  // namespace

std::uint64_t parse_seconds(std::string_view text, std::uint64_t least, std::uint64_t most) {
  const std::size_t colon = text.rfind(':');
  if (colon == std::string_view::npos) return parse_grouped_count(text, least, most);
  const std::string_view seconds = trimmed(text.substr(colon + 1));
  if (seconds.size() != 2 || std::ranges::count(text, ':') > 2)
    fail_expecting("a time such as 300 or 5:00", text);
  const std::uint64_t all =
      60 * parse_seconds(text.substr(0, colon), 0, most) + parse_count(seconds, 0, 59);
  return parse_count(std::to_string(all), least, most);
}

GameDraft::GameDraft(Settings start) : settings(std::move(start)), before_(settings) {
  if (settings.start == StartKind::Even) chosen_.start = StartKind::Even;
  judge();
}

Settings GameDraft::with_preset(const Preset& preset) const {
  Settings adapted = preset.settings;
  adapted.seed = settings.seed;
  adapted.ai = settings.ai;
  const bool has_pattern = settings.start == StartKind::Pattern;
  if (has_pattern) {
    adapted.start = settings.start;
    adapted.pattern = settings.pattern;
    adapted.notes = settings.notes;
    adapted.automaton = settings.automaton;
  }
  if (has_pattern || (preset.scales && settings.automaton == adapted.automaton)) {
    adapted.size = settings.size;
    adapted.players = settings.players;
    preset.refit(adapted);
  }
  return adapted;
}

void GameDraft::choose(const Preset& preset) {
  *this = GameDraft(with_preset(preset));
  has_fitted_ = preset.scales;
}

bool GameDraft::can_start_as(StartKind kind) const {
  if (kind == StartKind::Even) return ai::is_searched(settings);
  return kind != StartKind::Halves || settings.players == 2;
}

void GameDraft::follow_edits() {
  const bool begins_to_fit = fits && !did_fit_;
  did_fit_ = fits;
  if (settings == before_ && !begins_to_fit) return;
  if (settings.size != before_.size) chosen_.size = true;
  if (settings.start != before_.start) chosen_.start = settings.start;
  if (settings.density != before_.density) chosen_.density = settings.density;
  if (settings.passing != before_.passing) chosen_.passing = settings.passing;
  if (settings.repetition_draws != before_.repetition_draws)
    chosen_.repetition_draws = settings.repetition_draws;
  if (turns_of(settings) != turns_of(before_)) did_fit_ = fits = false;

  if (fits && !chosen_.size && settings.start != StartKind::Pattern) size_to_range();
  // A preset for a small board stands on other small ones.
  const bool needs_fitting = has_fitted_ || settings.automaton.rule.wide != nullptr ||
                             settings.size.cells() > kLargestDuel || why_endless(settings);
  if (begins_to_fit || (fits && needs_fitting && board_of(settings) != board_of(before_))) fit();
  // A size that is half typed must not cost the start that was chosen.
  if (chosen_.start && can_start_as(*chosen_.start)) settings.start = *chosen_.start;
  drop_what_does_not_apply();
  before_ = settings;
  judge();
}

void GameDraft::size_to_range() {
  const Rule& rule = settings.automaton.rule;
  if (rule == before_.automaton.rule) return;
  if (rule.wide != nullptr) {
    if (!size_at_range_1_) size_at_range_1_ = settings.size;
    settings.size = size_for_range(rule.range());
  } else if (size_at_range_1_) {
    settings.size = *std::exchange(size_at_range_1_, std::nullopt);
  }
}

void GameDraft::fit() {
  scale_turns(settings);
  has_fitted_ = true;
  settings.density = chosen_.density.value_or(settings.density);
  settings.passing = chosen_.passing.value_or(settings.passing);
  settings.repetition_draws = chosen_.repetition_draws.value_or(settings.repetition_draws);
}

void GameDraft::drop_what_does_not_apply() {
  if (!can_start_as(settings.start)) settings.start = StartKind::Mirrored;
  std::fill(settings.ai.begin() + settings.players, settings.ai.end(), std::nullopt);
  std::fill(settings.komi.begin() + (settings.ends_in_count() ? settings.players : 0),
            settings.komi.end(), 0);
  std::fill(settings.head_start.begin() + settings.players, settings.head_start.end(), 0);
  if (!settings.ends_in_count()) settings.final_generations = 0;
  settings.swap_rule = settings.swap_rule && settings.players == 2;
}

void GameDraft::judge() {
  const std::optional refusal = message_of<BadInput>([&] { warning_ = why_hopeless(settings); });
  refusal_ = refusal ? capitalized(*refusal) + '.' : "";
  if (const std::optional why = why_endless(settings)) warning_ = capitalized(*why) + '.';
}

std::string GameDraft::outlook() const {
  const bool is_barren = settings.size.cells() > preset("grand").size.cells() &&
                         settings.automaton.rule.wide == nullptr &&
                         growth_of(settings.automaton.rule) == nullptr;
  return describe_length(settings) + (is_barren ? " Little spreads under this rule, so most of the "
                                                  "board will stay as it is; Conquest fills it."
                                                : "");
}

}  // namespace golad::viewer
