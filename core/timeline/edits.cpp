#include "core/timeline/edits.h"

#include <fmt/core.h>

#include <cmath>

#include "core/base/arithmetic.h"
#include "core/base/error.h"
#include "core/base/random.h"
#include "core/formats/open.h"
#include "core/io/text.h"
#include "core/platform/system.h"
#include "core/stepping/cpu/cpu_stepper.h"
#include "core/timeline/edit_text.h"
#include "core/universe/dense/packed_board.h"

namespace golad {
namespace {

constexpr double kMostFilledOnPlane = 1 << 28;

/// An edit that carries no cells, so that `line` is all that a saved sandbox needs.
Edit one_line_edit(std::string name, const std::string& line,
                   std::function<void(Universe&)> apply) {
  return {std::move(name), std::move(apply), 0, [line](const Sink& sink) { sink(line + '\n'); }};
}

/// A color's name, or a later state's number.
std::string word_for(Cell cell) {
  return is_dying(cell) ? std::to_string(state_of(cell)) : std::string(name_of(cell));
}

Tree tree_of(const Universe& board) { return board.cells().to_tree(); }

void set_tree(Universe& plane, Tree cells) {
  const Automaton now = plane.automaton();
  plane.replace(Pattern::on_plane(std::move(cells),
                                  plane.is_plane() ? now : Automaton{now.rule, Edges::None}));
}

void change_colors(Universe& board, int colors, Automaton automaton) {
  automaton.rule = automaton.rule.for_colors(colors);
  check_rule(automaton.rule, colors);
  const Kinds kinds = automaton.rule.kinds(colors);
  if (kinds == board.kinds()) return board.set_automaton(automaton);
  if (board.is_plane())
    return board.replace(Pattern::on_plane(tree_of(board).copy_with_kinds(kinds), automaton));
  check_board(board.size(), kinds);
  board.replace({with_kinds(board.read(board.bounds()), kinds), automaton});
}

/// A rule with states stays at its one color, and so does B0, which more would make another rule.
void make_room_for(Universe& board, int colors) {
  if (colors > board.colors() && !board.automaton().rule.has_one_color() &&
      !hides_background(board.automaton().rule, board.colors()))
    change_colors(board, colors, board.automaton());
}

/// Gives `cell`, or red if there is no room for its color.
Cell make_room_for(Universe& board, Cell cell) {
  make_room_for(board, colors_needed(cell));
  return board.kinds().can_hold(cell) ? cell : Cell::Red;
}

/// Kills the cells that `patch` has live, or else those that it has dead.
void cut_out(Board& cells, const Board& patch, bool where_live) {
  for (std::int64_t y = 0; y < cells.height(); ++y) {
    for (std::int64_t word = 0; word < cells.words_per_row(); ++word) {
      const std::uint64_t kept = where_live ? ~patch.occupied(y, word) : patch.occupied(y, word);
      for (int plane = 0; plane < cells.planes(); ++plane) cells.row(y, plane)[word] &= kept;
    }
  }
}

void put_down(Universe& board, Point corner, const Board& patch, PasteMode mode) {
  if (mode == PasteMode::Or) return board.lay_over(corner, patch);
  board.rewrite(patch.bounds().moved(corner), [&](Board& cells, Point at) {
    Board above = patch.copy(Rect::at(at - corner, cells.size()));
    if (mode == PasteMode::Copy) return cells.paste({}, above);
    const Board below = cells;
    cut_out(cells, above, mode == PasteMode::Xor);
    cut_out(above, below, true);
    if (mode == PasteMode::Xor) overlay(cells, above);
  });
}

/// Under a rule table, a live cell has any state but 0. Marks are no part of a soup.
Board soup_of_all_states(Size size, Kinds kinds, Soup soup) {
  Board cells = make_soup(size, kinds, soup);
  if (kinds.legend == nullptr || kinds.legend->odd_states_are_live) return cells;
  // The soup has two streams for each row.
  Random random(soup.seed, 2 * size.height);
  for_each_live(cells, [&](Point at, Cell /*red*/) {
    const auto state = static_cast<int>(random.between(1, kinds.states - 1));
    cells.set(at, cell_in_state(state, kinds.states));
    if (at.x % kWordBits == 0) give_way();
  });
  return cells;
}

void check_on_board(const Universe& board, Rect region) {
  if (!board.bounds().contains(region)) throw BadInput("the pattern does not fit there");
}

/// A step that is an edit, and so in no new generation.
void step_in_place(Universe& board) {
  const Generation now = board.generation();
  board.advance(1);
  board.set_generation(now);
}

Rect dab_bounds(Point center, std::int64_t width) {
  return Rect::at(center - Size{width, width}.center(), {width, width});
}

void dab(Board& cells, Rect bounds, Cell cell) {
  const double radius = static_cast<double>(bounds.width) / 2;
  const Rect visible = intersection(bounds, cells.bounds());
  for (std::int64_t y = visible.y; y < visible.bottom(); ++y) {
    const double rise = static_cast<double>(y - bounds.y) + 0.5 - radius;
    const std::int64_t inset = std::llround(radius - std::sqrt(radius * radius - rise * rise));
    const Rect run = intersection({bounds.x + inset, y, bounds.width - 2 * inset, 1}, visible);
    if (!run.empty()) cells.fill_row(run.corner(), run.width, cell);
  }
}

void draw_line(Universe& board, Point from, Point to, std::int64_t width, Cell cell) {
  const Point span = to - from;
  const std::int64_t length = std::max(std::abs(span.x), std::abs(span.y));
  constexpr std::int64_t kLongestStrokeOnPlane = 1 << 18;
  constexpr std::int64_t kLongestStroke = std::int64_t{1} << 26;
  if (length > (board.is_plane() ? kLongestStrokeOnPlane : kLongestStroke))
    throw BadInput("zoom in to draw: that stroke is " + counted(length, "cell") + " long");
  const std::int64_t dabs = std::max<std::int64_t>(ceil_div(length, 1 + width / 8), 1);
  const auto bounds_of = [&](std::int64_t index) {
    const auto along = [&](std::int64_t cells) {
      return std::llround(static_cast<double>(cells) * static_cast<double>(index) /
                          static_cast<double>(dabs));
    };
    return dab_bounds(from + Point{along(span.x), along(span.y)}, width);
  };
  // In pieces, since the box around a long diagonal holds far more cells than the line.
  constexpr std::int64_t kDabsPerPiece = 64;
  for (std::int64_t first = 0; first <= dabs; first += kDabsPerPiece) {
    const std::int64_t last = std::min(dabs, first + kDabsPerPiece - 1);
    board.rewrite(hull(bounds_of(first), bounds_of(last)), [&](Board& cells, Point corner) {
      for (std::int64_t index = first; index <= last; ++index) {
        dab(cells, bounds_of(index).moved(Point{} - corner), cell);
      }
    });
  }
}

}  // namespace

Rect place_about(Point center, Size size, Rect board) {
  if (size.width > board.width || size.height > board.height) {
    throw BadInput(fmt::format("{} cells do not fit on this {} board", to_string(size),
                               to_string(board.size())));
  }
  return pushed_into(Rect::at(center - size.center(), size), board);
}

Rect place_after(Rect region, Orientation orientation, Rect board) {
  return place_about(region.center(), transformed(region.size(), orientation), board);
}

namespace edits {

Edit stroke(Point from, Point to, std::int64_t width, Cell cell) {
  return one_line_edit(
      cell == Cell::Dead ? "erasing" : "drawing",
      fmt::format("stroke {} {} {} {}", to_string(from), to_string(to), width, word_for(cell)),
      [=](Universe& board) { draw_line(board, from, to, width, make_room_for(board, cell)); });
}

Edit rectangle(Rect outline, std::int64_t width, Cell cell) {
  const Point last{outline.right() - 1, outline.bottom() - 1};
  const std::array<Point, 4> corners{
      outline.corner(), {last.x, outline.y}, last, {outline.x, last.y}};
  std::vector<Edit> sides(corners.size());
  for (std::size_t side = 0; side < sides.size(); ++side)
    sides[side] = stroke(corners[side], corners[(side + 1) % corners.size()], width, cell);
  // Only the first may refuse, so it must be a long one.
  if (outline.height > outline.width) std::swap(sides[0], sides[1]);
  return all_in_one("rectangle", std::move(sides));
}

Edit clear(Rect region) {
  return one_line_edit("clearing", fmt::format("clear {}", to_string(region)),
                       [=](Universe& board) { board.erase(region); });
}

Edit fill(Rect region, Soup soup) {
  return one_line_edit(
      "random fill", fmt::format("fill {} {} {}", to_string(region), soup.density, soup.seed),
      [=](Universe& board) {
        if (board.is_plane() && region.size().cells() > kMostFilledOnPlane)
          throw BadInput("a random fill on the plane takes up to 16384x16384 cells; select fewer");
        put_down(board, region.corner(), soup_of_all_states(region.size(), board.kinds(), soup),
                 PasteMode::Copy);
      });
}

Edit recolor(Rect region, Cell cell) {
  return one_line_edit("recoloring",
                       fmt::format("recolor {} {}", to_string(region), word_for(cell)),
                       [=](Universe& board) {
                         if (cell == Cell::Dead) return board.erase(region);
                         board.recolor(region, make_room_for(board, cell));
                       });
}

Edit paste(Point corner, const Board& cells, PasteMode mode) {
  // A saved sandbox has only the numbers of a table's states, and must give the same board.
  const auto packed =
      cells.kinds().legend == nullptr
          ? std::make_shared<const PackedBoard>(cells)
          : std::make_shared<const PackedBoard>(with_kinds(cells, {1, cells.kinds().states}));
  const auto apply = [=](Universe& board) {
    Board patch = packed->read(packed->bounds());
    check_on_board(board, patch.bounds().moved(corner));
    make_room_for(board, patch.colors());
    if (!board.kinds().can_hold(patch.kinds())) patch = with_kinds(patch, board.kinds());
    put_down(board, corner, patch, mode);
  };
  const auto write = [=](const Sink& sink) {
    sink(fmt::format("paste {} {}\n", kPasteModeNames[static_cast<int>(mode)], to_string(corner)));
    write_quoted(Pattern(packed, {{.states = packed->kinds().states}}), sink);
  };
  return {"paste", apply, packed->bytes(), write};
}

Edit transform(Rect region, Orientation orientation, Point corner) {
  return one_line_edit("rotation",
                       fmt::format("turn {} {:d} {} {}", to_string(region), orientation.is_flipped,
                                   orientation.right_turns, to_string(corner)),
                       [=](Universe& board) {
                         check_on_board(board, region);
                         check_on_board(board,
                                        Rect::at(corner, transformed(region.size(), orientation)));
                         board.turn(region, orientation, corner);
                       });
}

Edit advance_inside(Rect region) {
  return one_line_edit(
      "step of the selection", fmt::format("advance-inside {}", to_string(region)),
      [=](Universe& board) {
        check_on_board(board, region);
        if (!board.is_plane()) {
          const Rule rule =
              literal_rule_in(board.generation().number(), board.automaton().rule, board.colors());
          return board.write(region.corner(), stepped_on_cpu(board.read(region), {rule}, 1));
        }
        const Tree rest = tree_of(board).without(region);
        set_tree(board, tree_of(board).within(region));
        step_in_place(board);
        set_tree(board, rest.under(tree_of(board).within(region)));
      });
}

Edit advance_outside(Rect region) {
  return one_line_edit("step outside the selection",
                       fmt::format("advance-outside {}", to_string(region)), [=](Universe& board) {
                         check_on_board(board, region);
                         const Edit back = restore_part(board, region);
                         board.erase(region);
                         step_in_place(board);
                         back.apply(board);
                       });
}

Edit set_rule(Rule rule, int fewest_colors) {
  Edit edit = one_line_edit(
      "rule change", fmt::format("rule {} {}", to_string(rule), fewest_colors),
      [=](Universe& board) {
        const int colors = rule.fourth_color      ? kMaxColors
                           : rule.has_one_color() ? 1
                                                  : std::max(board.colors(), fewest_colors);
        change_colors(board, colors, {rule, board.automaton().edges, board.automaton().topology});
      });
  if (rule.table == nullptr || rule.table->source.empty()) return edit;
  // The table's file may change or go, so an empty pattern carries it.
  edit.write = [rule](const Sink& sink) {
    sink("table\n");
    write_quoted(Pattern(Shape{{1, 1}, 1, {rule}}), sink);
  };
  return edit;
}

Edit set_edges(Edges edges) {
  return one_line_edit("change of edges", fmt::format("edges {}", to_string(edges)),
                       [=](Universe& board) {
                         const Automaton automaton{board.automaton().rule, edges};
                         if (board.is_plane() == (edges == Edges::None))
                           return board.set_automaton(automaton);
                         if (edges == Edges::None) return set_tree(board, tree_of(board));
                         const Rect region = board.live_bounds().grown(kUsualMargin);
                         check_board(region.size(), board.kinds());
                         board.replace({board.read(region), automaton});
                       });
}

Edit set_size(Size size) {
  return one_line_edit("resizing", fmt::format("size {}", to_string(size)), [=](Universe& board) {
    check_board(size, board.kinds());
    Board resized(size, board.kinds());
    const Point shift = size.center() - board.bounds().center();
    const Rect kept = intersection(board.bounds().moved(shift), resized.bounds());
    resized.paste(kept.corner(), board.read(kept.moved(Point{} - shift)));
    Automaton automaton = board.shape().board_automaton();
    automaton.topology = automaton.topology.for_size(size);
    board.replace({std::move(resized), automaton});
  });
}

Edit set_topology(const Grid& grid) {
  return one_line_edit("change of surface", "surface " + to_string(grid), [=](Universe& board) {
    if (board.is_plane() != (grid.edges == Edges::None) ||
        (!board.is_plane() && board.size() != grid.size))
      throw BadInput("that surface is not one for this board");
    board.set_automaton({board.automaton().rule, grid.edges, grid.topology});
  });
}

Edit set_colors(int colors) {
  return one_line_edit("change of colors", fmt::format("colors {}", colors),
                       [=](Universe& board) { change_colors(board, colors, board.automaton()); });
}

Edit take_b0_literally() {
  return one_line_edit("rule change", "literal-b0", [](Universe& board) {
    const auto [rule, edges, topology] = board.automaton();
    if (hides_background(rule, board.colors()))
      board.set_automaton({with_literal_b0(rule, board.colors()), edges, topology});
  });
}

Edit all_in_one(std::string name, std::vector<Edit> parts) {
  std::size_t bytes = 0;
  for (const Edit& part : parts) bytes += part.bytes;
  const auto all = std::make_shared<const std::vector<Edit>>(std::move(parts));
  return {std::move(name),
          [all](Universe& board) {
            for (const Edit& part : *all) part.apply(board);
          },
          bytes,
          [all](const Sink& sink) {
            for (const Edit& part : *all) part.write(sink);
          }};
}

Edit graft(Rect region, const Pattern& cells) {
  if (!cells.is_plane()) throw BadInput("these cells must be on the plane");
  const auto apply = [=](Universe& board) {
    if (!board.is_plane() || !board.kinds().can_hold(cells.kinds()))
      throw BadInput("these cells are not for this board");
    set_tree(board, tree_of(board).without(region).under(cells.cells().to_tree()));
  };
  const auto write = [=](const Sink& sink) {
    sink(fmt::format("graft {}\n", to_string(region)));
    write_quoted(cells, sink);
  };
  return {"paste", apply, cells.cells().bytes(), write};
}

Edit restore_part(const Universe& board, Rect region) {
  if (!board.is_plane()) return paste(region.corner(), board.read(region), PasteMode::Copy);
  const Rule plain{.states = board.kinds().states};
  const Tree part = tree_of(board).within(region);
  // As in `paste`, the cells are written without their table.
  return graft(
      region,
      {part.kinds().legend == nullptr ? part : part.copy_with_kinds(plain.kinds(1)), plain});
}

Edit restore(const Pattern& kept) {
  return {"", [kept](Universe& later) { later.replace(kept); }, kept.cells().bytes()};
}

Edit restore_soup(const Shape& shape, Soup soup) {
  return {"", [soup, shape](Universe& later) {
            later.replace({make_soup(shape.size, shape.kinds(), soup), shape.automaton});
          }};
}

}  // namespace edits
}  // namespace golad
