#include <golad/board.h>

#include "api/support.h"
#include "commands/census.h"
#include "commands/film.h"
#include "commands/identify.h"
#include "commands/run/command.h"
#include "core/base/arithmetic.h"
#include "core/board/bytes.h"
#include "core/formats/built_in_patterns.h"
#include "core/formats/save.h"
#include "core/rules/background.h"
#include "core/timeline/edits.h"
#include "core/timeline/sandbox_file.h"
#include "core/universe/long_run.h"

namespace golad::v1 {

struct Board::State {
  Engines engines;
  Universe universe;
  std::vector<std::string> warnings;
  RuleFolders rule_folders;
};

namespace {

using Opener = std::function<OpenedPattern(const commands::BoardSource&)>;

/// Where a board's cells come from, which decides the options that it takes.
enum class Origin { Cells, Pattern, Soup };

std::unique_ptr<Board::State> open_state(Origin origin, const Options& given, const Opener& open) {
  return guarded([&] {
    commands::BoardSource source;
    BackendOptions backend;
    commands::OptionTable table;
    if (origin != Origin::Cells) add_size(table, source.options);
    add_automaton(table, source.options);
    if (origin == Origin::Soup) add_soup(table, source);
    add_backend_options(table, backend);
    table.read(given);
    const Engines engines = engines_of(backend);
    OpenedPattern opened = open(source.for_backend(backend.backend));
    std::vector warnings = std::move(opened.warnings);
    return std::make_unique<Board::State>(
        Board::State{engines, Universe(std::move(opened), engines), std::move(warnings),
                     source.options.rule_folders});
  });
}

std::unique_ptr<Board::State> open_text(const std::function<TextReader()>& text,
                                        const Options& given, const Progress& progress = {}) {
  return open_state(Origin::Pattern, given, [&](const commands::BoardSource& source) {
    return open_pattern_or_sandbox(text(), source.options, context_of(progress));
  });
}

golad::Board cells_under(const Rule& rule, const std::uint8_t* cells, Size size) {
  return rule.table != nullptr ? board_of_states(cells, size, rule.kinds(1))
                               : board_of_bytes(cells, size);
}

std::uint64_t checked_horizon(std::uint64_t generations) {
  if (generations >= 1 && generations <= analysis::kMostGenerations) return generations;
  throw BadInput("a pattern is followed for 1 to 100,000,000 generations");
}

}  // namespace

Board::Board(std::unique_ptr<State> state) : state_(std::move(state)) {}

Board::Board(const std::uint8_t* cells, std::int64_t width, std::int64_t height,
             const Options& options)
    : Board(open_state(Origin::Cells, options, [&](const commands::BoardSource& source) {
        const Rule rule = source.options.rule.value_or(RuleText{}).rule;
        return open_cells(cells_under(rule, cells, {width, height}), source.options);
      })) {}

Board Board::random(const Options& options, const Progress& progress) {
  return Board(open_state(Origin::Soup, options, [&](const commands::BoardSource& source) {
    return open_soup(source.soup(), commands::kUsualRunSoup, source.options, context_of(progress));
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
        const auto& [engines, universe, warnings, folders] = *other.state_;
        return std::make_unique<State>(
            State{engines, Universe(universe.copy(), engines), warnings, folders});
      })) {}

Board::Board(Board&& other) noexcept = default;
Board::~Board() = default;

Board& Board::operator=(Board other) noexcept {
  state_.swap(other.state_);
  return *this;
}

Facts Board::facts() const {
  return facts_of(
      commands::document_of(guarded([&] { return BoardSummary(state_->universe); }), true));
}

std::vector<std::string> Board::warnings() const { return state_->warnings; }

Facts Board::population() const {
  return facts_of(
      commands::document_of(guarded([&] { return state_->universe.population(); }), true));
}

std::uint64_t Board::generation() const { return state_->universe.generation().number(); }

Region Board::bounds() const {
  return region_of(guarded([&] { return state_->universe.extent(); }));
}

Region Board::live_bounds() const {
  return region_of(guarded([&] { return state_->universe.live_bounds(); }));
}

std::uint64_t Board::checksum() const {
  return guarded([&] { return state_->universe.checksum(); });
}

void Board::read(Region region, std::uint8_t* cells) const {
  read_bytes(state_->universe, region, cells);
}

void Board::write(Region region, const std::uint8_t* cells) {
  Universe& target = state_->universe;
  guarded([&] {
    const Rect place = checked(region, target.bounds());
    if (place.empty()) return;
    const golad::Board patch = cells_under(target.automaton().rule, cells, place.size());
    if (patch.colors() > target.colors()) {
      check_rule(target.automaton().rule, patch.colors());
      if (hides_background(target.automaton().rule, target.colors()))
        throw BadInput(std::string(kB0InColors) + "; for that, make the board with more colors");
      edits::set_colors(patch.colors()).apply(target);
    }
    target.write(place.corner(), patch);
  });
}

void Board::set_rule(const std::string& rule) {
  Universe& cells = state_->universe;
  guarded([&] {
    const Rule parsed = alone(parse_rule(rule, state_->rule_folders));
    check_rule(parsed, cells.colors());
    edits::set_rule(parsed).apply(cells);
  });
}

void Board::step(std::uint64_t generations, const Progress& progress) {
  guarded([&] {
    constexpr std::uint64_t kLastGeneration = std::uint64_t{3} << 62;
    if (generations > commands::kMostGenerations || generations > kLastGeneration - generation())
      throw BadInput("that is too many generations: 2^62 at once, and 3 * 2^62 in all");
    run_in_slices(state_->universe, generations, [&](std::uint64_t done) {
      context_of(progress).report(ratio(done, generations));
      return generations;
    });
  });
}

void Board::save(const std::filesystem::path& file, const Progress& progress) const {
  guarded([&] { save_pattern(file, state_->universe, context_of(progress)); });
}

std::string Board::text() const {
  return guarded([&] {
    return text_written_by([&](const Sink& sink) { write_usually(state_->universe, sink); });
  });
}

std::string Board::picture(int side) const {
  const Universe& cells = state_->universe;
  return guarded([&] {
    return png_of([&](std::int64_t block) { return cells.picture(block, kStandardPalette); },
                  cells.picture_extent().size(), cells.automaton(), side);
  });
}

Facts Board::film(const std::filesystem::path& file, const Options& options,
                  const Progress& progress) const {
  return facts_of(commands::document_of(guarded([&] {
    commands::FilmedGenerations generations;
    FilmOptions film;
    read_options(options, generations, film);
    const Universe& cells = state_->universe;
    return film_run(file, Universe(cells.copy(), state_->engines), cells.shape().board_bounds(),
                    generations, film, front_end_for(progress));
  })));
}

Facts Board::identify(std::uint64_t generations, const Progress& progress) const {
  return facts_of(document_of(guarded([&] {
    return commands::identification_of(analysis::specimen_of(state_->universe),
                                       checked_horizon(generations), context_of(progress));
  })));
}

Table Board::census(std::uint64_t generations, const Progress& progress) const {
  const analysis::Census census = guarded([&] {
    return take_census(analysis::specimen_of(state_->universe), checked_horizon(generations),
                       context_of(progress));
  });
  return rows_of_census(commands::document_of(census), {{"settled_at", census.settled_at}});
}

}  // namespace golad::v1
