#include <golad/board.h>

#include "api/option_reader.h"
#include "api/support.h"
#include "core/analysis/identity.h"
#include "core/board/bytes.h"
#include "core/board/transform.h"
#include "core/formats/built_in_patterns.h"
#include "core/formats/save.h"
#include "core/timeline/edits.h"
#include "core/universe/hashlife/tree_survey.h"
#include "core/universe/long_run.h"

namespace golad::v1 {

struct Board::State {
  Engines engines;
  std::unique_ptr<Universe> universe;
  std::vector<std::string> warnings;
};

namespace {

using Opener = std::function<World(const BoardOptions&)>;

std::unique_ptr<Board::State> open_state(OptionReader& reader, BoardOptions options,
                                         const Opener& open) {
  const BackendOptions backend = reader.take_backend();
  reader.finish();
  if (backend.backend == Backend::HashLife && !options.edges) options.edges = Edges::None;
  const Engines engines = engines_of(backend);
  World world = open(options);
  std::vector warnings = std::move(world.warnings);
  return std::make_unique<Board::State>(
      Board::State{engines, make_universe(std::move(world), engines), std::move(warnings)});
}

std::unique_ptr<Board::State> open_text(const std::function<TextReader()>& text,
                                        const Options& given, const Progress& progress = {}) {
  return guarded([&] {
    OptionReader reader(given);
    return open_state(reader, reader.take_board(), [&](const BoardOptions& options) {
      return open_pattern(text(), options, reporter(progress));
    });
  });
}

World world_of_cells(golad::Board cells, const BoardOptions& options) {
  const RuleText rule = options.rule.value_or(RuleText{kLife, {}, {}});
  if (rule.grid) throw BadInput("the cells give the size, so the rule must have no board's suffix");
  const int colors = options.colors.value_or(std::max(cells.colors(), rule.colors.value_or(1)));
  if (colors < cells.colors())
    throw BadInput("these cells need " + std::to_string(cells.colors()) + " colors");
  check_rule(rule.rule, colors);
  const Kinds kinds{colors, rule.rule.states};
  if (cells.kinds() != kinds) cells = with_kinds(cells, kinds);
  const Automaton automaton{rule.rule, options.edges.value_or(Edges::Dead)};
  if (automaton.edges != Edges::None) return {std::move(cells), automaton};
  return {.board = {}, .automaton = automaton, .plane = Tree(kinds).like(cells, {})};
}

std::uint64_t checked_horizon(std::uint64_t generations) {
  if (generations >= 1 && generations <= analysis::kMostGenerations) return generations;
  throw BadInput("a pattern is followed for 1 to 100,000,000 generations");
}

}  // namespace

Board::Board(std::unique_ptr<State> state) : state_(std::move(state)) {}

Board::Board(const std::uint8_t* cells, std::int64_t width, std::int64_t height,
             const Options& options)
    : Board(guarded([&] {
        OptionReader reader(options);
        return open_state(reader, reader.take_automaton(), [&](const BoardOptions& wanted) {
          return world_of_cells(board_of_bytes(cells, {width, height}), wanted);
        });
      })) {}

Board Board::random(const Options& options, const Progress& progress) {
  return Board(guarded([&] {
    OptionReader reader(options);
    const Soup soup = reader.take_soup();
    return open_state(reader, reader.take_board(), [&](const BoardOptions& wanted) {
      return open_soup(soup, {1024, 1024}, wanted, reporter(progress));
    });
  }));
}

Board Board::open(const std::filesystem::path& file, const Options& options,
                  const Progress& progress) {
  return Board(open_text([&] { return TextReader(file); }, options, progress));
}

Board Board::parse(const std::string& pattern, const Options& options, const Progress& progress) {
  return Board(open_text([&] { return TextReader("pattern", pattern); }, options, progress));
}

Board Board::built_in(const std::string& name, const Options& options) {
  return Board(open_text([&] { return built_in_pattern(name).open(); }, options));
}

Board::Board(const Board& other)
    : Board(guarded([&] {
        const auto& [engines, universe, warnings] = *other.state_;
        return std::make_unique<State>(State{engines, make_universe(*universe, engines), warnings});
      })) {}

Board::Board(Board&& other) noexcept = default;
Board::~Board() = default;

Board& Board::operator=(Board other) noexcept {
  state_.swap(other.state_);
  return *this;
}

Facts Board::facts() const {
  const Universe& cells = *state_->universe;
  const auto [x, y, width, height] = bounds();
  const Engine engine = cells.engine();
  return {{{"x", x},
           {"y", y},
           {"width", width},
           {"height", height},
           {"rule", to_string(cells.automaton().rule)},
           {"edges", std::string(to_string(cells.automaton().edges))},
           {"colors", std::int64_t{cells.colors()}},
           {"generation", generation()},
           {"backend", std::string(name_of(engine.backend))},
           {"device", engine.device}}};
}

std::vector<std::string> Board::warnings() const { return state_->warnings; }

Facts Board::population() const {
  Facts facts;
  add_population(facts, guarded([&] { return state_->universe->population(); }));
  return facts;
}

std::uint64_t Board::generation() const { return state_->universe->generation().number(); }

Region Board::bounds() const {
  return state_->universe->is_plane() ? live_bounds() : region_of(state_->universe->bounds());
}

Region Board::live_bounds() const {
  return region_of(guarded([&] { return state_->universe->live_bounds(); }));
}

std::uint64_t Board::checksum() const {
  return guarded([&] { return state_->universe->checksum(); });
}

void Board::read(Region region, std::uint8_t* cells) const {
  const Universe& source = *state_->universe;
  guarded([&] {
    read_bytes([&](Rect part) { return source.read(part); }, checked(region, source.bounds()),
               cells);
  });
}

void Board::write(Region region, const std::uint8_t* cells) {
  Universe& target = *state_->universe;
  guarded([&] {
    const Rect place = checked(region, target.bounds());
    if (place.empty()) return;
    const golad::Board patch = board_of_bytes(cells, place.size());
    if (patch.colors() > target.colors()) {
      check_rule(target.automaton().rule, patch.colors());
      edits::set_colors(patch.colors()).apply(target);
    }
    target.write(place.corner(), patch);
  });
}

void Board::set_rule(const std::string& rule) {
  Universe& cells = *state_->universe;
  guarded([&] {
    const Rule parsed = parse_rule_alone(rule);
    check_rule(parsed, cells.colors());
    edits::set_rule(parsed).apply(cells);
  });
}

void Board::step(std::uint64_t generations, const Progress& progress) {
  guarded([&] {
    constexpr std::uint64_t kLastGeneration = std::uint64_t{3} << 62;
    if (generations > std::uint64_t{1} << 62 || generations > kLastGeneration - generation())
      throw BadInput("that is too many generations: 2^62 at once, and 3 * 2^62 in all");
    run_in_slices(*state_->universe, generations, [&](std::uint64_t done) {
      reporter(progress)(static_cast<double>(done) / static_cast<double>(generations));
      return generations;
    });
  });
}

void Board::save(const std::filesystem::path& file, const Progress& progress) const {
  guarded([&] { save_world(file, *state_->universe, reporter(progress)); });
}

std::string Board::text() const {
  std::string text;
  guarded([&] { write_usually(*state_->universe, [&](std::string_view part) { text += part; }); });
  return text;
}

std::string Board::picture(int side) const {
  const Universe& cells = *state_->universe;
  return guarded([&] {
    const Rect region = cells.is_plane() ? framed(cells.live_bounds()) : cells.bounds();
    return png_of([&](std::int64_t block) { return cells.draw(region, block, kStandardPalette); },
                  region.size(), side);
  });
}

Facts Board::identify(std::uint64_t generations, const Progress& progress) const {
  const analysis::Identity it = guarded([&] {
    return analysis::identify(analysis::specimen_of(*state_->universe),
                              checked_horizon(generations), reporter(progress));
  });
  const bool repeats = it.repeats();
  return {{{"kind", std::string(name_of(it.kind))},
           {"period", only_if(repeats || it.gain > 0, it.motion.period)},
           {"dx", only_if(repeats, it.motion.shift.x)},
           {"dy", only_if(repeats, it.motion.shift.y)},
           {"apgcode", text_or_none(it.apgcode)},
           {"name", text_or_none(it.name)},
           {"min_population", only_if(repeats, it.fewest_cells)},
           {"max_population", only_if(repeats, it.most_cells)},
           {"heat", only_if(repeats, it.heat)},
           {"generation", only_if(!repeats, it.generation.number())},
           {"gain", only_if(it.gain > 0, it.gain)}}};
}

Table Board::census(std::uint64_t generations, const Progress& progress) const {
  const analysis::Census census = guarded([&] {
    return take_census(analysis::specimen_of(*state_->universe), checked_horizon(generations),
                       reporter(progress));
  });
  Table table;
  for (const analysis::Census::Entry& entry : census.entries) {
    table.emplace_back(facts_of_object(entry.species().apgcode, entry.name, entry.owners))
        .items.emplace_back("settled_at", census.settled_at.number());
  }
  return table;
}

}  // namespace golad::v1
