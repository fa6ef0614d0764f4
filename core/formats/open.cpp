#include "core/formats/open.h"

#include <fmt/core.h>

#include "core/base/error.h"
#include "core/formats/readers/comments.h"
#include "core/formats/readers/placement.h"
#include "core/formats/readers/readers.h"
#include "core/io/text.h"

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

/// The file's rule, unless the options have one. The file's board stays even then.
RuleText choose_rule(const Outline& outline, const BoardOptions& options) {
  if (!outline.rule) return options.rule.value_or(RuleText{});
  return at_place(outline.rule_place, [&] {
    RuleText chosen = options.rule ? *options.rule : parse_rule(*outline.rule);
    check_states_are_colors(outline);
    if (!chosen.grid && !(options.size && options.edges)) chosen.grid = parse_grid(*outline.rule);
    return chosen;
  });
}

Automaton choose_automaton(const RuleText& text, const BoardOptions& options, int colors) {
  check_rule(text.rule, colors);
  Automaton automaton{text.rule, options.edges.value_or(text.grid.value_or(Grid{}).edges)};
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

Rect rows_to_make(Size board, int colors, const BoardOptions& options) {
  const Rect rows = options.choose_rows ? options.choose_rows(board) : Rect::of(board);
  check_board(rows.size(), colors);
  return rows;
}

Outline measure(PatternReader read, TextReader& text, const BoardOptions& options) {
  Canvas canvas;
  try {
    read(text, canvas);
  } catch (const BadInput&) {
    // A rule of another family explains its odd cells better than they do themselves.
    choose_rule(canvas.outline, options);
    throw;
  }
  return canvas.outline;
}

}  // namespace

World open_pattern(TextReader text, const BoardOptions& options, const Progress& progress) {
  const PatternReader read = choose_reader(text);
  text.rewind([&](double done) { progress(done / 2); });
  const Outline outline = measure(read, text, options);
  const RuleText rule = choose_rule(outline, options);

  World world;
  world.generation = outline.generation;
  world.stands_for_plane = !options.size && !rule.grid && options.margin > 0;
  world.notes = outline.notes;
  world.warnings = warnings_of(outline, text.name());
  Canvas canvas = at_place(text.name(), [&] {
    const int colors = choose_colors(outline, rule, options);
    world.automaton = choose_automaton(rule, options, colors);
    const Placement placement = choose_placement(outline, rule, options);
    const Rect rows = rows_to_make(placement.size, colors, options);
    world.board = Board(rows.size(), colors);
    return Canvas(world.board, placement.origin, placement.size, rows.y);
  });

  text.rewind([&](double done) { progress((1 + done) / 2); });
  read(text, canvas);
  return world;
}

World open_soup(Soup soup, Size default_size, const BoardOptions& options,
                const Progress& progress) {
  const RuleText rule = options.rule.value_or(RuleText{});
  const int colors = options.colors.value_or(rule.colors.value_or(kDefaultColors));
  const Size size = options.size.value_or(rule.grid ? rule.grid->size : default_size);
  const Automaton automaton = choose_automaton(rule, options, colors);
  const Rect rows = rows_to_make(size, colors, options);
  return {make_soup_rows(rows.size(), rows.y, colors, soup, progress), automaton};
}

}  // namespace golad
