#include "core/formats/open.h"

#include <fmt/core.h>

#include <utility>

#include "core/base/error.h"
#include "core/formats/readers/comments.h"
#include "core/formats/readers/placement.h"
#include "core/formats/readers/readers.h"
#include "core/io/text.h"
#include "core/universe/plane/plane_universe.h"

namespace golad {
namespace {

constexpr int kDefaultColors = 2;

/// Another family's states, such as dying cells or wires, would pass for live cells of our colors.
void check_states_are_colors(const Outline& outline) {
  if (!outline.has_more_states) return;
  if (outline.marks != Marks::None)
    throw BadInput("a History or Super rule must stand before the cells of an RLE");
  if (known_rule(*outline.rule)) return;
  throw BadInput(
      fmt::format("the states of rule {} are not colors, so no other rule can run them; if they "
                  "are meant as colors, change the rule in the file",
                  in_quotes(*outline.rule)));
}

void check_has_states(const Rule& rule, const Outline& outline) {
  if (outline.last_state < rule.states) return;
  throw BadInput(fmt::format("the pattern has dying cells in state {}, and {} has only {} states",
                             outline.last_state, to_string(rule), rule.states));
}

/// Where the file names no rule, that of the options says what its letters mean.
Canvas prepared(Canvas canvas, const BoardOptions& options) {
  if (options.rule) canvas.outline.states = options.rule->rule.states;
  return canvas;
}

/// The file's rule, unless the options have one. The file's board stays even then.
RuleText choose_rule(const Outline& outline, const BoardOptions& options) {
  if (!outline.rule) return options.rule.value_or(RuleText{});
  return at_place(outline.rule_place, [&] {
    RuleText chosen = options.rule ? *options.rule : parse_rule(*outline.rule);
    check_states_are_colors(outline);
    check_has_states(chosen.rule, outline);
    if (!chosen.grid && !(options.size && options.edges) && options.edges != Edges::None)
      chosen.grid = parse_grid(*outline.rule);
    return chosen;
  });
}

Automaton choose_automaton(const RuleText& text, const BoardOptions& options, int colors) {
  check_rule(text.rule, colors);
  Automaton automaton{text.rule, options.edges.value_or(text.grid.value_or(Grid{}).edges)};
  if (automaton.edges == Edges::None) check_rule_for_plane(automaton.rule);
  if (colors < kMaxColors) automaton.rule.fourth_color = false;
  return automaton;
}

int choose_colors(const Outline& outline, const RuleText& text, const BoardOptions& options) {
  const int colors = options.colors.value_or(std::max(outline.colors, text.colors.value_or(1)));
  if (colors > 1 && colors < outline.colors) {
    throw BadInput(fmt::format("the pattern has {} colors, not {}", outline.colors, colors));
  }
  return colors;
}

Placement choose_placement(const Outline& outline, const RuleText& text,
                           const BoardOptions& options) {
  if (!options.size && !text.grid) return place_with_margin(options.margin, outline);
  const Size size = options.size ? *options.size : text.grid->size;
  if (!text.grid || text.grid->size != size) return place_on(size, outline, SizedBy::Option);
  const bool is_own = !options.rule || !options.rule->grid;
  return place_on(size, outline, is_own ? SizedBy::OwnSuffix : SizedBy::OtherSuffix);
}

std::vector<std::string> warnings_of(const Outline& outline, const std::string& name) {
  std::vector<std::string> warnings = outline.warnings;
  if (outline.dropped_marks) {
    warnings.emplace_back(
        "the marks and trails of its History or Super rule were dropped, and its live cells kept");
  }
  if (outline.note_bytes > kMostNoteBytes)
    warnings.emplace_back("its comments past the first MiB are not kept");
  for (std::string& warning : warnings) warning = fmt::format("{}: {}", name, warning);
  return warnings;
}

Rect rows_to_make(Size board, Kinds kinds, const BoardOptions& options) {
  const Rect rows = options.choose_rows ? options.choose_rows(board) : Rect::of(board);
  check_board(rows.size(), kinds);
  return rows;
}

Outline measure(PatternReader read, TextReader& text, const BoardOptions& options) {
  Canvas canvas = prepared({}, options);
  try {
    read(text, canvas);
  } catch (const BadInput&) {
    // A rule of another family explains its odd cells better than they do themselves.
    choose_rule(canvas.outline, options);
    throw;
  }
  return canvas.outline;
}

bool goes_on_plane(const Outline& outline, const RuleText& text, const BoardOptions& options,
                   Kinds kinds) {
  if (options.edges == Edges::None && options.size)
    throw BadInput("the plane has no size; leave out --size, or choose other edges");
  if (options.edges) return options.edges == Edges::None;
  if (options.size || text.grid || text.rule.fills_empty_space()) return false;
  if (options.on_plane != OnPlane::IfTooLarge) return options.on_plane == OnPlane::IfTheRuleAllows;
  try {
    check_board(place_with_margin(options.margin, outline).size, kinds);
    return false;
  } catch (const BadInput&) {
    return true;
  }
}

void check_fits_on_plane(const Outline& outline) {
  // Nobody saves such a pattern cell by cell, but one run can say as much.
  constexpr double kMostCells = 1e10;
  if (outline.cells > kMostCells)
    throw BadInput(
        fmt::format("it lists {:.3g} live cells, and at most 1e10 are read; save it as macrocell",
                    outline.cells));
  if (!kPlane.contains(outline.live.moved(outline.position.value_or(Point{}))))
    throw BadInput("it reaches past the plane, whose coordinates end at 2^61");
}

}  // namespace

World open_pattern(TextReader text, const BoardOptions& options, const Progress& progress) {
  const PatternReader read = choose_reader(text);
  text.rewind([&](double done) { progress(done / 2); });
  const Outline outline = measure(read, text, options);
  const RuleText rule = choose_rule(outline, options);

  World world;
  world.generation = outline.generation;
  world.notes = outline.notes;
  world.warnings = warnings_of(outline, text.name());
  const int colors = at_place(text.name(), [&] { return choose_colors(outline, rule, options); });
  const Kinds kinds{colors, rule.rule.states};
  const auto paint = [&](Canvas canvas) {
    if (outline.tree) {
      return outline.tree->for_each_run([&](Point first, std::int64_t length, Cell cell) {
        canvas.add_run(first, length, cell);
      });
    }
    text.rewind([&](double done) { progress((1 + done) / 2); });
    canvas = prepared(std::move(canvas), options);
    read(text, canvas);
  };
  std::optional board = at_place(text.name(), [&]() -> std::optional<Canvas> {
    world.automaton = choose_automaton(rule, options, colors);
    if (goes_on_plane(outline, rule, options, kinds)) {
      check_fits_on_plane(outline);
      return std::nullopt;
    }
    world.stands_for_plane = !options.size && !rule.grid && options.margin > 0;
    const Placement placement = choose_placement(outline, rule, options);
    const Rect rows = rows_to_make(placement.size, kinds, options);
    world.board = Board(rows.size(), kinds);
    return Canvas(world.board, placement.origin, placement.size, rows.y);
  });
  if (board) {
    paint(std::move(*board));
    return world;
  }
  world.automaton.edges = Edges::None;
  const Point origin = outline.position.value_or(Point{});
  if (outline.tree) {
    const Tree placed = outline.tree->moved(origin);
    world.plane = kinds == placed.kinds() ? placed : placed.copy_with_kinds(kinds);
  } else {
    TreeBuilder builder(kinds);
    paint(Canvas(builder, origin));
    world.plane = builder.finish();
  }
  return world;
}

World open_soup(Soup soup, Size default_size, const BoardOptions& options,
                const Progress& progress) {
  const RuleText rule = options.rule.value_or(RuleText{});
  const int colors =
      options.colors.value_or(rule.colors.value_or(rule.rule.states > 2 ? 1 : kDefaultColors));
  const Kinds kinds{colors, rule.rule.states};
  const Size size = options.size.value_or(rule.grid ? rule.grid->size : default_size);
  const Automaton automaton = choose_automaton(rule, options, colors);
  const Rect rows = rows_to_make(size, kinds, options);
  if (options.choose_rows && soup.symmetry != Symmetry::C1)
    throw BadInput("a symmetric soup cannot be made in bands; save it to a file first");
  World world{make_soup_rows(rows.size(), rows.y, kinds, soup, progress), automaton};
  if (automaton.edges == Edges::None)
    world.plane = Tree(kinds).like(std::exchange(world.board, {}), {});
  return world;
}

}  // namespace golad
