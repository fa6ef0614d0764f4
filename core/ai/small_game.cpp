#include "core/ai/small_game.h"

#include <xxhash.h>

#include <algorithm>

#include "core/base/error.h"
#include "core/game/setup/start.h"

namespace golad::ai {
namespace {

Square square_of(Point point) {
  return square_at(static_cast<int>(point.x), static_cast<int>(point.y));
}

Flips flips_of(const Action& action) {
  if (!action.sacrifices) return Flips::of(square_of(action.target));
  const auto [first, second] = *action.sacrifices;
  return Flips::of(square_of(action.target), square_of(first), square_of(second));
}

std::optional<Foul> foul_in(const Action& action, const Field& field, Cell mover) {
  using enum Foul::Kind;
  const Rect bounds = Rect::of({field.width, field.height});
  if (!bounds.contains(action.target)) return Foul{OffBoard, action.target};
  const bool is_dead = field.at(square_of(action.target)) == Cell::Dead;
  if (is_dead != action.sacrifices.has_value())
    return Foul{is_dead ? NotLive : NotDead, action.target};
  if (!is_dead) return std::nullopt;
  for (const Point cell : *action.sacrifices) {
    if (!bounds.contains(cell)) return Foul{OffBoard, cell};
    if (field.at(square_of(cell)) != mover) return Foul{NotOwn, cell};
  }
  const auto [first, second] = *action.sacrifices;
  return first == second ? std::optional(Foul{SameSacrifice, first}) : std::nullopt;
}

}  // namespace

SmallGame::SmallGame(const Settings& settings) : standing_(Standing::opening(settings)) {
  if (!Field::can_hold(settings.size) || settings.swap_rule || settings.start == StartKind::Even)
    throw BadInput("these games have at most 32x32 cells, and no swap rule or even start");
  const Board start = make_start(settings);
  field_ = Field::of(start, start.bounds(), settings.automaton.edges);
  // Few games are longer.
  positions_.reserve(64);
  note_position();
}

std::optional<Foul> SmallGame::check(std::span<const Action> actions,
                                     const Settings& settings) const {
  if (standing_.result) return Foul{Foul::Kind::GameOver, {}};
  if (std::ssize(actions) > standing_.actions_held(settings))
    return Foul{Foul::Kind::NoActionsLeft, {}};
  if (actions.empty() && settings.passing == Passing::Forbidden)
    return Foul{Foul::Kind::MustAct, {}};
  const Cell mover = standing_.color_to_move();
  if (actions.size() <= 1)
    return actions.empty() ? std::nullopt : foul_in(actions[0], field_, mover);
  Field field = field_;
  for (const Action& action : actions) {
    if (const std::optional foul = foul_in(action, field, mover)) return foul;
    field.apply(flips_of(action), mover);
  }
  return std::nullopt;
}

void SmallGame::play(std::span<const Action> actions, const Settings& settings,
                     const cpu::Kernel& kernel) {
  for (const Action& action : actions) field_.apply(flips_of(action), standing_.color_to_move());
  advance(field_, kernel, settings.generations_per_turn);
  standing_ = standing_.after_play(std::ssize(actions), field_.population(), settings);
  ++turns_;
  if (standing_.awaits_final_generations(settings)) {
    advance(field_, kernel, settings.final_generations);
    standing_ = standing_.after_final_generations(field_.population(), settings);
  }
  if (settings.repetition_draws && !standing_.result && note_position() >= kOccurrencesForDraw)
    standing_.result = Result{std::nullopt, Result::Reason::Repetition};
}

int SmallGame::note_position() {
  std::uint64_t hash = standing_.mover;
  for (const Standing::Seat& seat : standing_.seats) hash = hash * 1'000'003 + seat.banked;
  for (int plane = 0; plane < Kinds(field_.colors).planes(); ++plane)
    hash = XXH3_64bits_withSeed(field_.planes[plane].data(), field_.width * sizeof(Squares{}[0]),
                                hash);
  positions_.push_back(hash);
  return static_cast<int>(std::ranges::count(positions_, hash));
}

}  // namespace golad::ai
