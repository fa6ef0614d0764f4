#include "core/game/standing.h"

#include <algorithm>

#include "core/io/text.h"

namespace golad {
namespace {

using Reason = Result::Reason;

std::optional<Cell> sole_leader(const Standing& standing, const Settings& settings) {
  std::optional<Cell> leader;
  CellCount most;
  for (int player = 0; player < kMaxColors; ++player) {
    if (standing.seats[player].out) continue;
    const Cell color = player_color(player);
    const CellCount count = standing.population[color] + settings.komi_of(color);
    if (count == most) leader.reset();
    if (count <= most) continue;
    leader = color;
    most = count;
  }
  return leader;
}

std::optional<Result> judge(const Standing& standing, Turn::Kind kind, const Settings& settings) {
  if (kind == Turn::Kind::AgreedDraw) return Result{std::nullopt, Reason::Agreement};
  const auto& seats = standing.seats;
  const auto still_in = std::ranges::count(seats, false, &Standing::Seat::out);
  if (still_in == 0) return Result{std::nullopt, Reason::Elimination};
  if (still_in == 1) {
    const auto last = std::ranges::find(seats, false, &Standing::Seat::out) - seats.begin();
    constexpr std::array kReasons{Reason::Elimination, Reason::Resignation, Reason::Time};
    return Result{player_color(static_cast<int>(last)), kReasons[static_cast<int>(kind)]};
  }
  if (settings.round_limit == 0 || standing.rounds < settings.round_limit) return std::nullopt;
  return Result{settings.ends_in_count() ? sole_leader(standing, settings) : std::nullopt,
                Reason::RoundLimit};
}

/// The turn's own list of actions is not looked at.
Standing follow(const Standing& before, const Turn& turn, std::int64_t actions,
                const Population& left, const Settings& settings) {
  Standing next = before;
  next.population = left;
  Standing::Seat& seat = next.seats[before.mover];
  if (settings.clock_seconds > 0) {
    seat.milliseconds_left = std::max<std::int64_t>(seat.milliseconds_left - turn.milliseconds, 0);
  }
  const bool is_move = turn.kind == Turn::Kind::Play || turn.kind == Turn::Kind::Swap;
  if (is_move && settings.clock_seconds > 0)
    seat.milliseconds_left += 1000 * settings.bonus_seconds;
  if (turn.kind == Turn::Kind::Swap) {
    std::swap(next.seats[0].banked, next.seats[1].banked);
  } else if (turn.kind == Turn::Kind::Play) {
    next.generation += settings.generations_per_turn;
    if (settings.passing == Passing::Bank) seat.banked = before.actions_held(settings) - actions;
    for (int player = 0; player < settings.players; ++player) {
      if (left[player_color(player)] == 0) next.seats[player].out = true;
    }
  } else if (turn.kind != Turn::Kind::AgreedDraw) {
    next.seats[turn.player.value_or(before.mover)].out = true;
  }

  if (is_move || seat.out) {
    for (int skipped = 0; skipped < settings.players; ++skipped) {
      next.mover = (next.mover + 1) % settings.players;
      if (next.mover == 0) ++next.rounds;
      if (!next.seats[next.mover].out) break;
    }
  }
  next.result = judge(next, turn.kind, settings);
  return next;
}

}  // namespace

std::string_view result_text(const std::optional<Result>& result) {
  return !result ? "ongoing" : result->winner ? name_of(*result->winner) : "draw";
}

std::string headline(const Result& result) {
  return result.winner ? capitalized(name_of(*result.winner)) + " wins" : "Draw";
}

std::string_view explanation(const Result& result) {
  switch (result.reason) {
    case Reason::Elimination:
      return result.winner ? "No opponent is left." : "The last cells vanished together.";
    case Reason::Repetition:
      return "The same position came up three times.";
    case Reason::RoundLimit:
      return result.winner ? "The most cells after the last round." : "The last round is over.";
    case Reason::Resignation:
      return "The last opponent resigned.";
    case Reason::Time:
      return "The last opponent ran out of time.";
    case Reason::Agreement:
      return "The players agreed to it.";
  }
  return {};
}

Standing Standing::opening(const Settings& settings) {
  Standing standing;
  for (int player = 0; player < kMaxColors; ++player) {
    standing.seats[player] = {0, 1000 * settings.clock_seconds, player >= settings.players};
  }
  return standing;
}

Standing Standing::after(const Turn& turn, const Population& left, const Settings& settings) const {
  return follow(*this, turn, std::ssize(turn.actions), left, settings);
}

Standing Standing::after_final_generations(const Population& left, const Settings& settings) const {
  Standing last = *this;
  last.population = left;
  last.generation += settings.final_generations;
  last.result = Result{sole_leader(last, settings), Reason::RoundLimit};
  return last;
}

Standing Standing::after_play(std::int64_t actions, const Population& left,
                              const Settings& settings) const {
  return follow(*this, Turn{}, actions, left, settings);
}

}  // namespace golad
