#include "core/game/strikes/strike.h"

#include <algorithm>
#include <cmath>
#include <optional>

#include "core/game/rules.h"
#include "core/game/strikes/breeder.h"
#include "core/game/strikes/wedge_worth.h"
#include "core/stepping/regions.h"

namespace golad {
namespace {

/// A strike's disc, and room around it for what grows from there.
constexpr std::int64_t kWindowSide = 80;

/// What a sacrifice outside the window is taken to cost, in cells.
constexpr float kCostOfSacrifice = 0.5F;

/// On a torus it may reach past the edges.
Rect window_around(Point place, const StrikeField& field) {
  const Settings& settings = field.settings;
  const Size board = settings.size;
  const std::int64_t side = field.wide ? field.wide->window_side : kWindowSide;
  const Size size{std::min(side, board.width), std::min(side, board.height)};
  const Rect window = Rect::at(place - size.center(), size);
  return settings.automaton.edges == Edges::Wrap ? window : pushed_into(window, Rect::of(board));
}

/// Looks ahead from the field's board with `actions` made.
Lookahead lookahead_after(const std::vector<Action>& actions, const StrikeField& field) {
  const auto read = [actions, &field](Rect region) {
    Board cells = field.board->copy(region);
    for (const Action& action : actions) {
      for (const Point cell : action.cells()) {
        const bool is_born = action.sacrifices && cell == action.target;
        if (region.contains(cell))
          cells.set(cell - region.corner(), is_born ? field.standing.color_to_move() : Cell::Dead);
      }
    }
    return cells;
  };
  return {read, field.settings.size, field.board->colors(), field.settings.automaton, 1};
}

}  // namespace

/// Tries sets of cells in the window of one strike.
class StrikeSearch::Trials {
 public:
  Trials(const StrikeField& field, Point place, std::size_t actions, std::int64_t radius)
      : field_(field),
        place_(place),
        actions_(actions),
        window_(window_around(place, field)),
        cells_(lookahead_after({}, field).future_of(window_, 0)),
        payment_(field.spare.find(2 * actions, Rect::around(place, radius), field.staged)),
        weight_of_theirs_(1 / static_cast<float>(std::max<std::size_t>(field.opponents.size(), 1))),
        breeder_(cells_, allowed_cells(radius), field.growth, actions, payment_.size() / 2,
                 field.wide.has_value(), place.y * field.settings.size.width + place.x) {
    if (field.wide) {
      wide_.emplace(field.settings, window_.size());
      lead_if_left_alone_ = wide_lead_after({});
    } else {
      variants_.emplace(cells_, field.settings.automaton.rule);
    }
    if (field.growth != nullptr) wedges_.emplace(field, window_, weight_of_theirs_);
  }

  void run_round() { wide_ ? try_one_at_a_time() : try_together(); }

  [[nodiscard]] Strike best(std::size_t actions) const {
    const auto& [cells, gain] = breeder_.best(actions);
    Strike strike{place_, {}, gain, static_cast<std::int64_t>(actions_)};
    std::size_t paid = 0;
    for (const Point cell : cells) {
      const Point target = wrapped(window_.corner() + cell, field_.settings.size);
      if (cells_.at(cell) != Cell::Dead) {
        strike.actions.push_back(Action::kill(target));
      } else {
        strike.actions.push_back(Action::birth(target, payment_[paid], payment_[paid + 1]));
        paid += 2;
      }
    }
    return strike;
  }

 private:
  /// Under a rule that does not grow, cells that last are worth more than a moment's flare.
  [[nodiscard]] int censuses() const { return wedges_ || field_.generations_after == 0 ? 1 : 2; }

  [[nodiscard]] std::int64_t generations_before(int census) const {
    const std::int64_t gap = field_.horizon / 4;
    return census == 0 ? field_.horizon - (censuses() - 1) * gap : gap;
  }

  void try_together() {
    // The first variant is left as it is, for the others to be compared with.
    std::vector<StrikeCells> sets(cpu::kVariants);
    std::array<float, cpu::kVariants> leads{};
    variants_->reset();
    for (int variant = 1; variant < cpu::kVariants; ++variant) {
      sets[variant] = breeder_.propose();
      leads[variant] = -make(sets[variant],
                             [&](Point cell, Cell color) { variants_->set(variant, cell, color); });
    }
    for (int census = 0; census < censuses(); ++census) {
      variants_->advance(generations_before(census));
      add_census(leads, 1 / static_cast<float>(censuses()));
    }
    if (wedges_) wedges_->add_to(leads, ours_, theirs_);
    for (int variant = 1; variant < cpu::kVariants; ++variant)
      breeder_.learn(std::move(sets[variant]), leads[variant] - leads[0]);
  }

  void try_one_at_a_time() {
    for (int variant = 0; variant < field_.wide->variants; ++variant) {
      StrikeCells cells = breeder_.propose();
      const float lead = wide_lead_after(cells);
      breeder_.learn(std::move(cells), lead - lead_if_left_alone_);
    }
  }

  [[nodiscard]] float wide_lead_after(const StrikeCells& cells) {
    Board changed = cells_;
    float lead = -make(cells, [&](Point cell, Cell color) { changed.set(cell, color); });
    wide_->load(std::move(changed));
    for (int census = 0; census < censuses(); ++census) {
      const Population later = wide_->population_after(generations_before(census));
      const auto share_of = [&](Cell color) {
        return static_cast<float>(later[color].roughly() / censuses());
      };
      lead += share_of(field_.standing.color_to_move());
      for (const Cell color : field_.opponents) lead -= weight_of_theirs_ * share_of(color);
    }
    return lead;
  }

  [[nodiscard]] Point in_window(Point cell) const {
    return wrapped(cell - window_.corner(), field_.settings.size);
  }

  /// The disc, less the cells that may have to pay and those that this turn has changed.
  [[nodiscard]] std::vector<Point> allowed_cells(std::int64_t radius) const {
    GridOf<std::uint8_t> is_taken(window_.size());
    const auto take = [&](Point cell) {
      if (cells_.bounds().contains(in_window(cell))) is_taken[in_window(cell)] = 1;
    };
    std::ranges::for_each(payment_, take);
    for (const Action& action : field_.staged) std::ranges::for_each(action.cells(), take);
    std::vector<Point> allowed;
    for_each_point(cells_.bounds(), [&](Point cell) {
      if (is_taken[cell] == 0 &&
          squared_distance(window_.corner() + cell, place_) <= radius * radius)
        allowed.push_back(cell);
    });
    return allowed;
  }

  /// Calls `set(cell, color)` for each change in the window, and gives what the sacrifices cost.
  template <class Set>
  [[nodiscard]] float make(const StrikeCells& cells, Set set) const {
    std::size_t paid = 0;
    for (const Point cell : cells) {
      const bool is_born = cells_.at(cell) == Cell::Dead;
      set(cell, is_born ? field_.standing.color_to_move() : Cell::Dead);
      paid += is_born ? 2 : 0;
    }
    for (const Point cell : std::span(payment_).first(paid)) {
      if (cells_.bounds().contains(in_window(cell))) set(in_window(cell), Cell::Dead);
    }
    return kCostOfSacrifice * static_cast<float>(paid);
  }

  void add_census(std::span<float, cpu::kVariants> leads, float weight) {
    variants_->count({field_.standing.color_to_move()}, ours_);
    variants_->count(field_.opponents, theirs_);
    for (const auto& [counts, each] :
         {std::pair(&ours_, weight), {&theirs_, -weight * weight_of_theirs_}}) {
      std::array<std::uint16_t, cpu::kVariants> cells{};
      for (const cpu::BoardVariants::Counts& block : counts->values)
        std::ranges::transform(cells, block, cells.begin(), std::plus<std::uint16_t>{});
      for (int variant = 0; variant < cpu::kVariants; ++variant)
        leads[variant] += each * static_cast<float>(cells[variant]);
    }
  }

  const StrikeField& field_;
  Point place_;
  std::size_t actions_;
  Rect window_;
  Board cells_;
  /// Each birth takes the next two of these.
  std::vector<Point> payment_;
  float weight_of_theirs_;
  // The rule decides which of these two steps the window.
  std::optional<cpu::BoardVariants> variants_;
  std::optional<WideWindow> wide_;
  float lead_if_left_alone_ = 0;
  StrikeBreeder breeder_;
  std::optional<WedgeWorth> wedges_;
  WedgeWorth::BlockCounts ours_;
  WedgeWorth::BlockCounts theirs_;
};

StrikeSearch::StrikeSearch(const StrikeField& field, Point place, std::int64_t actions,
                           std::int64_t radius)
    : trials_(std::make_unique<Trials>(
          field, place, std::min({actions, field.actions_left(), kMostStrikeActions}), radius)) {}

StrikeSearch::StrikeSearch(StrikeSearch&& other) noexcept = default;
StrikeSearch& StrikeSearch::operator=(StrikeSearch&& other) noexcept = default;
StrikeSearch::~StrikeSearch() = default;

void StrikeSearch::improve() {
  trials_->run_round();
  ++rounds_;
}

Strike StrikeSearch::best(std::int64_t actions) const { return trials_->best(actions); }

std::optional<std::string> why_no_more_strikes(std::int64_t made, const Settings& settings) {
  if (made < most_strikes_in_turn(settings)) return std::nullopt;
  return "a turn has at most " + std::to_string(made) +
         " strikes; spend more on each, or bank the rest";
}

Strike find_strike(const StrikeField& field, Point place, std::int64_t actions,
                   const WorkContext& context) {
  StrikeSearch search(field, place, actions);
  for (; !search.is_done(); search.improve()) context.report(ratio(search.rounds(), kStrikeRounds));
  return search.best();
}

StrikeOutcome outcome_of(const Strike& strike, const StrikeField& field) {
  Lookahead without = lookahead_after({}, field);
  const Rect region = without.reach_of(
      strike.place, ceil_div(kStrikeRadius, field.settings.automaton.rule.range()) + field.horizon);
  StrikeOutcome outcome{region, field.horizon,
                        lookahead_after(strike.actions, field).future_of(region, field.horizon)};
  const Population before = count_population(without.future_of(region, field.horizon));
  const Population after = count_population(outcome.cells);
  const auto change_of = [&](Cell color) {
    return std::llround(after[color].roughly() - before[color].roughly());
  };
  outcome.ours = change_of(field.standing.color_to_move());
  for (const Cell color : field.opponents) outcome.theirs += change_of(color);
  return outcome;
}

}  // namespace golad
