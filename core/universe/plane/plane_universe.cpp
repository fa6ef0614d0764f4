#include "core/universe/plane/plane_universe.h"

#include <cmath>
#include <utility>

#include "core/base/error.h"
#include "core/platform/stopwatch.h"
#include "core/stepping/cpu/tile.h"
#include "core/universe/hashlife/forest.h"
#include "core/universe/hashlife/leap.h"
#include "core/universe/hashlife/tree_survey.h"

namespace golad {
namespace {

/// A shorter one takes no less time.
constexpr std::uint64_t kFirstStep = hashlife::kLeafSide / 2;
/// A long way is cut into at least so many steps, for progress and checkpoints.
constexpr std::uint64_t kFewestSteps = 16;
constexpr std::uint64_t kShortestCutStep = 1024;
/// The leaves take only a part of the time, so better gates pay later than on a board.
constexpr double kSecondsWorthThoroughness = 1;

[[noreturn]] void refuse_edges() { throw BadInput("the plane cannot become a board with edges"); }

}  // namespace

void check_rule_for_plane(Rule rule) {
  if (rule.fills_empty_space())
    throw BadInput(
        to_string(rule) +
        " would fill the whole plane at once, as any B0 rule does; it needs a board with edges");
}

PlaneUniverse::PlaneUniverse(const Pattern& start, PlaneEngines engines)
    : Universe(start.shape(), start.generation(), start.notes()),
      engines_(std::move(engines)),
      cells_(tree_of(start)) {
  PlaneUniverse::plant(cells_, automaton().rule);
}

const Tree* PlaneUniverse::tree() const {
  if (holder_ == Holder::Window) {
    cells_ = window_.cells_in(cells_);
    holder_ = Holder::Both;
  }
  return &cells_;
}

Engine PlaneUniverse::engine() const {
  if (hashed_last_)
    return {Backend::HashLife, Hardware::Cpu,
            "CPU, " + std::string(cpu::instruction_set()) + ", HashLife"};
  Engine engine = window_.board().engine();
  engine.skipped_updates = 0;
  return engine;
}

void PlaneUniverse::plant(Tree cells, Rule rule) {
  check_rule_for_plane(rule);
  check_board_suits(rule, cells.kinds());
  if (!engines_.hashlife) window_.take(cells, rule);
  holder_ = engines_.hashlife ? Holder::Tree : Holder::Both;
  // A forest that is left keeps only what the past needs.
  if (cells.forest() != cells_.forest()) cells_.forest()->shrink();
  cells_ = std::move(cells);
  cells_.forest()->set_most_bytes(engines_.most_bytes);
  if (rule != automaton().rule) hashing_seconds_ = 0;
  shape_ = Shape::of_plane(cells_.colors(), rule);
  kernel_.reset();
}

void PlaneUniverse::write(Point corner, const Board& patch) {
  const Tree cleared = tree()->without(patch.bounds().moved(corner));
  plant(cleared.under(cleared.like(patch, corner)), automaton().rule);
}

void PlaneUniverse::replace(Board&& /*board*/, Automaton /*automaton*/) { refuse_edges(); }

void PlaneUniverse::set_automaton(Automaton automaton) {
  if (automaton.edges != Edges::None) refuse_edges();
  plant(*tree(), automaton.rule);
}

Keyframe PlaneUniverse::keep() const {
  return {[cells = *tree(), rule = automaton().rule](Universe& later) { later.plant(cells, rule); },
          tree()->bytes()};
}

Picture PlaneUniverse::draw(Rect region, std::int64_t block, const Palette& palette) const {
  return draw_tree(*tree(), region, block, palette);
}

void PlaneUniverse::step(std::uint64_t generations) {
  // If it throws, the cells must still be those of `generation()`.
  const Tree before = *tree();
  const Generation start = generation();
  try {
    while (generations > 0) generations -= advance_for(1, generations);
  } catch (const std::exception&) {
    plant(before, automaton().rule);
    set_generation(start);
    throw;
  }
  set_generation(start);
}

std::uint64_t PlaneUniverse::step_for(double seconds, std::uint64_t generations) {
  if (std::exchange(destination_, generation() + generations) != generation() + generations) {
    longest_step_ = std::max(kShortestCutStep, generations / kFewestSteps);
    race_.begin_journey(generations);
  }
  const bool hashes = engines_.hashlife && (!engines_.dense || race_.favors_hashlife());
  return hashes ? step_by_hashlife(seconds, generations) : step_in_window(generations);
}

std::uint64_t PlaneUniverse::step_by_hashlife(double seconds, std::uint64_t most) {
  if (!kernel_) {
    const bool has_gray = colors() > 1 && population()[Cell::Gray] > 0;
    const bool is_worth_it = hashing_seconds_ > kSecondsWorthThoroughness;
    kernel_ = cpu::make_kernel(program_for(automaton().rule, colors(), has_gray), cpu::word_bytes(),
                               is_worth_it ? compiler::Effort::Thorough : compiler::Effort::Quick);
  }
  const Stopwatch watch;
  const std::uint64_t step =
      std::bit_floor(std::min({most, longest_step_, std::max(kFirstStep, hashed_in_a_row_)}));
  std::optional later =
      hashlife::leap(*tree(), *kernel_, std::countr_zero(step), seconds, engines_.wants_stop);
  const std::uint64_t done = later ? step : 0;
  if (later) {
    cells_ = std::move(*later);
    holder_ = Holder::Tree;
    hashed_last_ = true;
    hashed_in_a_row_ = std::min(hashed_in_a_row_ + step, std::uint64_t{1} << kPlaneLevel);
  }
  const double before = std::exchange(hashing_seconds_, hashing_seconds_ + watch.seconds());
  if (before <= kSecondsWorthThoroughness && hashing_seconds_ > kSecondsWorthThoroughness)
    kernel_.reset();
  race_.note_hashlife(done, watch.seconds());
  if (engines_.dense && race_.is_in_debt()) race_.settle(window_cells(), later ? 0 : step);
  return done;
}

double PlaneUniverse::window_cells() const {
  const Rect place = DenseWindow::place_around(live_bounds());
  const double bytes = 3 * place.size().cells() * kinds().planes() / 8;
  const bool fits = bytes <= std::min(engines_.most_bytes, memory_limit() / 4);
  return fits && kPlane.contains(place) ? place.size().cells() : HUGE_VAL;
}

std::uint64_t PlaneUniverse::step_in_window(std::uint64_t most) {
  if (holder_ == Holder::Tree || window_.safe_generations() == 0) {
    if (engines_.hashlife && std::isinf(window_cells())) {
      race_ = {};
      return 0;
    }
    window_.take(*tree(), automaton().rule);
  }
  const RunResult slice = window_.take_slice(most);
  holder_ = Holder::Window;
  hashed_last_ = false;
  hashed_in_a_row_ = 0;
  race_.note_dense(slice.generations, slice.seconds, window_.board().size().cells());
  return slice.generations;
}

}  // namespace golad
