#include "core/ai/review/explain.h"

#include <fmt/format.h>
#include <cstdlib>
#include <optional>

#include "core/ai/review/cell_faults.h"
#include "core/ai/review/outcome.h"
#include "core/game/record.h"
#include "core/game/setup/growth.h"
#include "core/io/text.h"

namespace golad::ai {
namespace {

/// "3 cells ahead", "level".
std::string lead_in_words(std::int64_t lead) {
  if (lead == 0) return "level";
  return counted(std::abs(lead), "cell") + (lead > 0 ? " ahead" : " behind");
}

std::vector<Point> cells_of_color(const Board& board, Cell color) {
  return points_where(board.size(), [&](Point cell) { return board.at(cell) == color; });
}

class TurnCritic {
 public:
  TurnCritic(Game& game, const Turn& turn, const TurnAdvice& better)
      : game_(game),
        settings_(game.settings()),
        player_(game.standing().mover),
        color_(player_color(player_)),
        name_(name_of(color_)),
        strikes_(better.strikes),
        played_(outcome_of(game, turn)),
        better_(outcome_of(game, better.turn)) {}

  [[nodiscard]] std::vector<Fault> faults(const Turn& reply) const {
    for (const auto look :
         {&TurnCritic::missed_win, &TurnCritic::ended_game, &TurnCritic::wrong_side}) {
      if (const std::optional fault = (this->*look)()) return {*fault};
    }
    std::vector<Fault> found;
    const auto add = [&](const std::optional<Fault>& fault) {
      if (fault) found.push_back(*fault);
    };
    const std::optional punishment = punishment_by(reply);
    add(is_duel(settings_) ? fault_in_cells(game_, played_, better_) : other_places());
    if (found.empty() || !punishment) add(shortfall());
    add(punishment);
    if (found.empty())
      return {{Fault::Kind::Deep, "No count of cells shows why: the harm lies some turns ahead."}};
    return found;
  }

 private:
  [[nodiscard]] std::optional<Fault> missed_win() const {
    const std::optional<Result>& result = better_.standing.result;
    if (!result || result->winner != color_) return std::nullopt;
    return Fault{Fault::Kind::MissedWin,
                 fmt::format("{} could have won at once with {}.", capitalized(name_),
                             turn_in_words(better_.turn))};
  }

  [[nodiscard]] std::optional<Fault> ended_game() const {
    const auto ended = [](const std::string& how) { return Fault{Fault::Kind::EndedGame, how}; };
    const Standing& after = played_.standing;
    if (played_.turn.kind == Turn::Kind::Resign)
      return ended(capitalized(name_) + " resigned, but still had chances.");
    if (played_.turn.kind == Turn::Kind::Timeout)
      return ended(capitalized(name_) + " ran out of time.");
    if (after.seats[player_].out) {
      Fault fault = ended("It leaves " + name_ + " with no cells.");
      if (is_duel(settings_)) fault.lost = cells_of_color(game_.position().board(), color_);
      return fault;
    }
    if (!after.result) return std::nullopt;
    if (after.result->winner)
      return ended(
          fmt::format("It leaves {} ahead at the last count.", name_of(*after.result->winner)));
    return ended(after.result->reason == Result::Reason::Repetition
                     ? "It brings about the same position a third time, which is a draw."
                     : "It ends the game in a draw.");
  }

  [[nodiscard]] std::optional<Fault> wrong_side() const {
    if (played_.turn.kind == Turn::Kind::Swap)
      return Fault{Fault::Kind::WrongSide, "The swap gives away the stronger side."};
    if (better_.turn.kind != Turn::Kind::Swap) return std::nullopt;
    return Fault{Fault::Kind::WrongSide, "Red's side was the stronger, and a swap would take it."};
  }

  [[nodiscard]] std::optional<Fault> punishment_by(const Turn& reply) const {
    if (reply.kind != Turn::Kind::Play) return std::nullopt;
    play_or_refuse(game_, played_.turn);
    const Cell rival = game_.standing().color_to_move();
    const TurnOutcome answer = outcome_of(game_, reply);
    std::optional<Fault> fault;
    if (answer.standing.result && answer.standing.result->winner == rival) {
      fault = {Fault::Kind::AllowedWin,
               fmt::format("{} can then win at once with {}.", capitalized(name_of(rival)),
                           turn_in_words(reply))};
      if (is_duel(settings_) && answer.standing.seats[player_].out)
        fault->lost = cells_of_color(played_.cells, color_);
    } else if (is_duel(settings_)) {
      fault = blow_of_reply(game_, answer, color_);
    }
    game_.go_to(game_.played() - 1);
    return fault;
  }

  [[nodiscard]] std::optional<Fault> other_places() const {
    const std::vector<Action>& actions = better_.turn.actions;
    if (actions.empty()) return std::nullopt;
    const std::string done = played_.turn.actions.empty()
                                 ? "It spends nothing"
                                 : "It plays " + turn_in_words(played_.turn);
    const std::size_t more = strikes_.empty() ? 0 : strikes_.size() - 1;
    const std::string wanted = strikes_.empty()
                                   ? "plays " + turn_in_words(better_.turn)
                                   : "strikes at " + to_string(strikes_[0].place) +
                                         (more > 0 ? " and " + counted(more, "more place") : "");
    return Fault{Fault::Kind::OtherPlaces, done + "; the better turn " + wanted + '.'};
  }

  /// How much less the turn gets than the better one, by the first measure that shows it.
  [[nodiscard]] std::optional<Fault> shortfall() const {
    if (growth_in(settings_) != nullptr) return less_land();
    if (std::optional fault = fewer_cells()) return fault;
    const std::int64_t lead = lead_of(color_, played_.later);
    const std::int64_t best = lead_of(color_, better_.later);
    if (best - lead < kLeastShortfall) return std::nullopt;
    return Fault{
        Fault::Kind::FewerCellsLater,
        fmt::format("Left alone for {} more generations, {} is {}; after the better turn, {}.",
                    generations_ahead(settings_), name_, lead_in_words(lead), lead_in_words(best))};
  }

  [[nodiscard]] std::optional<Fault> fewer_cells() const {
    const std::int64_t lead = lead_of(color_, played_.standing.population);
    const std::int64_t best = lead_of(color_, better_.standing.population);
    // A strike takes its time.
    if (!is_duel(settings_) || best - lead < kLeastShortfall) return std::nullopt;
    return Fault{Fault::Kind::FewerCells,
                 fmt::format("After it {} is {}; after the better turn, {}.", name_,
                             lead_in_words(lead), lead_in_words(best)),
                 {},
                 points_where(settings_.size, [&](Point cell) {
                   return worth_of(better_.cells.at(cell)) > worth_of(played_.cells.at(cell));
                 })};
  }

  [[nodiscard]] int worth_of(Cell cell) const {
    if (cell == Cell::Dead || cell == Cell::Gray) return 0;
    return cell == color_ ? 1 : -1;
  }

  [[nodiscard]] std::optional<Fault> less_land() const {
    constexpr double kLeastShown = 0.001;
    if (better_.land - played_.land < kLeastShown) return std::nullopt;
    return Fault{
        Fault::Kind::LessLand,
        fmt::format("{} is heading for {:.1f}% of the land; after the better turn, {:.1f}%.",
                    capitalized(name_), 100 * played_.land, 100 * better_.land)};
  }

  static constexpr std::int64_t kLeastShortfall = 2;

  Game& game_;
  const Settings& settings_;
  int player_;
  Cell color_;
  std::string name_;
  const std::vector<Strike>& strikes_;
  TurnOutcome played_;
  TurnOutcome better_;
};

}  // namespace

std::vector<Fault> explain(Game& game, const Turn& turn, const TurnAdvice& better,
                           const Turn& reply) {
  return TurnCritic(game, turn, better).faults(reply);
}

std::string in_words(const std::vector<Fault>& faults) { return join(faults, " ", &Fault::text); }

}  // namespace golad::ai
