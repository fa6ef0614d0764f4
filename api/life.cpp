#include "golad/life.h"

#include "core/base/error.h"
#include "core/formats/open.h"
#include "core/formats/save.h"
#include "core/stepping/cpu/cpu_stepper.h"
#include "core/timeline/edits.h"
#include "core/universe/either_universe.h"

namespace golad {
namespace {

static_assert(static_cast<Cell>(Life::Color::Gray) == Cell::Gray, "the two list the same colors");

Cell cell_of(Life::Color color) {
  if (color > Life::Color::Gray) throw BadInput("there is no such color");
  return static_cast<Cell>(color);
}

World world_of(TextReader text) {
  BoardOptions options;
  options.on_plane = OnPlane::IfTooLarge;
  return open_pattern(std::move(text), options);
}

}  // namespace

struct Life::State {
  explicit State(World world)
      : universe(make_universe(std::move(world), {cpu_loader(), {.dense = cpu_loader()}})) {}

  [[nodiscard]] Rect square_at(Point point) const {
    if (!universe->bounds().contains(point))
      throw BadInput("cell " + to_string(point) + " is off the " + to_string(universe->size()) +
                     " board");
    return Rect::at(point, {1, 1});
  }

  std::unique_ptr<Universe> universe;
};

Life::Life(std::unique_ptr<State> state) : state_(std::move(state)) {}

Life::Life(std::int64_t width, std::int64_t height, int colors)
    : Life(std::make_unique<State>(World{Board({width, height}, colors), {}})) {}

Life Life::random(std::int64_t width, std::int64_t height, int colors, double density,
                  std::uint64_t seed) {
  BoardOptions options;
  options.colors = colors;
  return Life(std::make_unique<State>(open_soup({density, seed}, {width, height}, options)));
}

Life Life::open(const std::filesystem::path& file) {
  return Life(std::make_unique<State>(world_of(TextReader(file))));
}

Life Life::parse(const std::string& pattern) {
  return Life(std::make_unique<State>(world_of({"pattern", pattern})));
}

Life::Life(Life&& other) noexcept = default;
Life& Life::operator=(Life&& other) noexcept = default;
Life::~Life() = default;

std::int64_t Life::width() const { return state_->universe->size().width; }
std::int64_t Life::height() const { return state_->universe->size().height; }
int Life::colors() const { return state_->universe->colors(); }
std::uint64_t Life::generation() const { return state_->universe->generation().number(); }
std::string Life::rule() const { return to_string(state_->universe->automaton().rule); }
bool Life::wraps() const { return state_->universe->automaton().edges == Edges::Wrap; }

void Life::set_rule(const std::string& rule) {
  const Rule parsed = parse_rule_alone(rule);
  check_rule(parsed, colors());
  if (parsed.states != state_->universe->kinds().states)
    return edits::set_rule(parsed).apply(*state_->universe);
  state_->universe->set_automaton({parsed, state_->universe->automaton().edges});
}

void Life::set_wraps(bool wraps) {
  if (wraps == this->wraps()) return;
  state_->universe->set_automaton(
      {state_->universe->automaton().rule, wraps ? Edges::Wrap : Edges::Dead});
}

Life::Color Life::at(std::int64_t x, std::int64_t y) const {
  const Cell cell = state_->universe->read(state_->square_at({x, y})).at({});
  return is_dying(cell) ? Color::Dead : static_cast<Color>(cell);
}

void Life::set(std::int64_t x, std::int64_t y, Color color) {
  const Cell cell = cell_of(color);
  if (colors_needed(cell) > colors())
    throw BadInput("this board has too few colors for " + std::string(name_of(cell)));
  state_->universe->rewrite(state_->square_at({x, y}),
                            [&](Board& cells, Point) { cells.set({}, cell); });
}

void Life::step(std::uint64_t generations) { state_->universe->advance(generations); }

std::uint64_t Life::population() const { return state_->universe->population().total().number(); }

std::uint64_t Life::population(Color color) const {
  if (color == Color::Dead) throw BadInput("dead cells are not counted");
  return state_->universe->population()[cell_of(color)].number();
}

std::uint64_t Life::checksum() const { return state_->universe->checksum(); }

void Life::save(const std::filesystem::path& file) const { save_world(file, *state_->universe); }

}  // namespace golad
