#include "core/universe/plane/plane_simulator.h"

#include <cmath>
#include <utility>

#include "core/base/error.h"
#include "core/io/text.h"
#include "core/platform/stopwatch.h"
#include "core/stepping/cpu/tile.h"
#include "core/universe/hashlife/forest.h"
#include "core/universe/hashlife/leap.h"

namespace golad {
namespace {

/// A shorter one takes no less time.
constexpr std::uint64_t kFirstStep = hashlife::kLeafSide / 2;
/// A long way is cut into at least so many steps, for progress and checkpoints.
constexpr std::uint64_t kFewestSteps = 16;
constexpr std::uint64_t kShortestCutStep = 1024;
/// The leaves take only a part of the time, so better gates pay later than on a board.
constexpr double kSecondsWorthThoroughness = 1;

}  // namespace

void check_rule_for_plane(const Rule& rule, int colors) {
  if (!fills_empty_space(rule, colors)) return;
  if (rule.table != nullptr) {
    throw BadInput("under " + printable(to_string(rule)) +
                   ", state 0 changes by itself, and would fill the whole plane at once; give the "
                   "board a size or edges");
  }
  const char* why = colors > 1        ? " with several colors"
                    : rule.states > 2 ? " with dying cells"
                                      : "";
  throw BadInput("B0 is taken literally in " + to_string(rule) + why +
                 ", and would fill the whole plane at once; give the board a size or edges" +
                 (colors > 1 ? ", or one color" : ""));
}

PlaneSimulator::PlaneSimulator(const Pattern& start, PlaneEngines engines)
    : engines_(std::move(engines)), cells_(start.cells().to_tree()) {
  take(cells_, start.automaton());
}

const Tree& PlaneSimulator::cells() const {
  if (holder_ == Holder::Window) {
    const Stopwatch watch;
    cells_ = window_.cells_in(cells_);
    moving_seconds_ += watch.seconds();
    holder_ = Holder::TreeAndWindow;
  } else if (holder_ == Holder::States) {
    cells_ = states_->cells_in(cells_);
    holder_ = Holder::TreeAndStates;
  }
  return cells_;
}

Engine PlaneSimulator::engine() const {
  if (hashed_last_)
    return {kHashLife, Hardware::Cpu, "CPU, " + std::string(cpu::instruction_set()) + ", HashLife"};
  Engine engine = window_.board().engine();
  engine.skipped_updates = 0;
  return engine;
}

void PlaneSimulator::take(Tree tree, const Automaton& automaton) {
  const Rule& rule = automaton.rule;
  if (automaton.topology.is_band()) tree = tree.within(automaton.topology.within_band(kPlane));
  check_rule_for_plane(rule, tree.colors());
  check_board_suits(rule, tree.kinds());
  const bool hashes = engines_.hashlife && !why_not_hashlife(automaton);
  if (!hashes) window_.take(tree, automaton);
  holder_ = hashes ? Holder::Tree : Holder::TreeAndWindow;
  hashed_last_ = hashes && (hashed_last_ || automaton != automaton_);
  // A forest that is left keeps only what the past needs.
  if (tree.forest() != cells_.forest()) cells_.forest()->shrink();
  cells_ = std::move(tree);
  cells_.forest()->set_most_bytes(engines_.most_bytes);
  if (std::exchange(automaton_, automaton).rule != automaton_.rule) {
    hashing_seconds_ = 0;
    states_.reset();
  }
  kernel_.reset();
}

void PlaneSimulator::write(Point corner, const Board& patch) {
  const Tree cleared = cells().without(patch.bounds().moved(corner));
  take(cleared.under(cleared.like(patch, corner)), automaton_);
}

void PlaneSimulator::advance(Generation from, std::uint64_t generations) {
  // If a step throws, the cells must still be those of `from`.
  const Tree before = cells();
  try {
    for (std::uint64_t done = 0; done < generations;)
      done += advance_for(1, from + done, generations - done);
  } catch (const std::exception&) {
    take(before, automaton_);
    throw;
  }
}

std::uint64_t PlaneSimulator::advance_for(double seconds, Generation from,
                                          std::uint64_t generations) {
  if (std::exchange(destination_, from + generations) != from + generations) {
    longest_step_ = std::max(kShortestCutStep, generations / kFewestSteps);
    race_.begin_journey(generations);
  }
  // A window steps a rule table so slowly that it is not worth a race.
  if (may_hash() && automaton_.rule.table != nullptr) return step_states(seconds, generations);
  const bool hashes = may_hash() && (!engines_.dense || race_.favors_hashlife());
  return hashes ? step_by_hashlife(seconds, from, generations) : step_in_window(from, generations);
}

std::uint64_t PlaneSimulator::next_stride(std::uint64_t most) const {
  return std::bit_floor(std::min({most, longest_step_, std::max(kFirstStep, hashed_in_a_row_)}));
}

void PlaneSimulator::note_stride(std::uint64_t generations) {
  hashed_last_ = true;
  hashed_in_a_row_ = std::min(hashed_in_a_row_ + generations, std::uint64_t{1} << kPlaneLevel);
}

hashlife::LeapLimits PlaneSimulator::limits_for(double seconds) const {
  return {seconds, engines_.threads, engines_.context};
}

std::uint64_t PlaneSimulator::step_states(double seconds, std::uint64_t most) {
  if (holder_ == Holder::Tree) {
    if (!states_) states_.emplace(*automaton_.rule.table, engines_.most_bytes);
    states_->take(cells_);
    holder_ = Holder::TreeAndStates;
  }
  const std::uint64_t step = next_stride(most);
  if (!states_->leap(std::countr_zero(step), limits_for(seconds))) return 0;
  holder_ = Holder::States;
  note_stride(step);
  return step;
}

std::uint64_t PlaneSimulator::step_by_hashlife(double seconds, Generation from,
                                               std::uint64_t most) {
  const Shape shape = Shape::of_plane(cells_.colors(), automaton_.rule);
  const LiteralSpan span = next_literal_span(shape.automaton, shape.colors, from.number(), most);
  if (!kernel_ || kernel_->program.rule != span.rule) {
    const bool has_gray = shape.colors > 1 && cells().population()[Cell::Gray] > 0;
    const bool is_worth_it = hashing_seconds_ > kSecondsWorthThoroughness;
    kernel_ = cpu::make_kernel(program_for(span.rule, shape.colors, has_gray), cpu::word_bytes(),
                               is_worth_it ? compiler::Effort::Thorough : compiler::Effort::Quick);
  }
  const Stopwatch watch;
  const std::uint64_t step = next_stride(span.generations);
  cells().forest()->use_rule(automaton_.rule);
  const bool is_odd = shape.flashes() && from.number() % 2 == 1;
  std::optional later =
      hashlife::leap(cells(), *kernel_, {std::countr_zero(step), is_odd}, limits_for(seconds));
  const std::uint64_t done = later ? step : 0;
  if (later) {
    cells_ = std::move(*later);
    holder_ = Holder::Tree;
    note_stride(step);
  }
  const double before = std::exchange(hashing_seconds_, hashing_seconds_ + watch.seconds());
  if (before <= kSecondsWorthThoroughness && hashing_seconds_ > kSecondsWorthThoroughness)
    kernel_.reset();
  race_.note_hashlife(done, watch.seconds());
  if (engines_.dense && race_.is_in_debt()) race_.settle(window_cells(), later ? 0 : step);
  return done;
}

double PlaneSimulator::window_cells() const {
  const Rect place = DenseWindow::place_around(cells().live_bounds(), automaton_);
  const double bytes = 3 * place.size().cells() * cells_.kinds().planes() / 8;
  const bool fits = bytes <= std::min(engines_.most_bytes, memory_limit() / 4);
  return fits && kPlane.contains(place) ? place.size().cells() : HUGE_VAL;
}

std::uint64_t PlaneSimulator::step_in_window(Generation from, std::uint64_t most) {
  if (holder_ == Holder::Tree || window_.safe_generations() == 0) {
    if (may_hash() && std::isinf(window_cells())) {
      race_ = {};
      return 0;
    }
    const Tree& tree = cells();
    const Stopwatch watch;
    window_.take(tree, automaton_);
    moving_seconds_ += watch.seconds();
  }
  const RunResult slice = window_.take_slice(from, most);
  holder_ = Holder::Window;
  hashed_last_ = false;
  hashed_in_a_row_ = 0;
  race_.note_dense(slice.generations, slice.seconds + std::exchange(moving_seconds_, 0),
                   window_.board().size().cells());
  return slice.generations;
}

}  // namespace golad
