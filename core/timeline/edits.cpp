#include "core/timeline/edits.h"

#include <fmt/core.h>

#include <cmath>

#include "core/base/arithmetic.h"
#include "core/base/error.h"
#include "core/io/text.h"
#include "core/universe/dense/packed_board.h"

namespace golad {
namespace {

constexpr double kMostFilledOnPlane = 1 << 28;
/// Around the live cells, when the plane becomes a board.
constexpr std::int64_t kMargin = 256;

void change_colors(Universe& board, int colors, Automaton automaton) {
  if (colors < kMaxColors) automaton.rule.fourth_color = false;
  check_rule(automaton.rule, colors);
  const Kinds kinds{colors, automaton.rule.states};
  if (kinds == board.kinds()) return board.set_automaton(automaton);
  if (board.is_plane()) return board.plant(board.tree()->copy_with_kinds(kinds), automaton.rule);
  check_board(board.size(), kinds);
  board.replace(with_kinds(board.read(board.bounds()), kinds), automaton);
}

/// A Generations rule stays at its one color.
void make_room_for(Universe& board, int colors) {
  if (colors > board.colors() && board.kinds().states == 2)
    change_colors(board, colors, board.automaton());
}

/// Gives `cell`, or red if there is no room for its color.
Cell make_room_for(Universe& board, Cell cell) {
  make_room_for(board, colors_needed(cell));
  return board.kinds().can_hold(cell) ? cell : Cell::Red;
}

void plant(Universe& plane, Tree cells) { plane.plant(std::move(cells), plane.automaton().rule); }

void erase(Universe& board, Rect region) {
  if (board.is_plane()) return plant(board, board.tree()->without(region));
  board.rewrite(region, [](Board& cells, Point) { cells = Board(cells.size(), cells.kinds()); });
}

void lay_down(Universe& board, Point corner, const Board& patch) {
  if (const Tree* tree = board.tree()) return plant(board, tree->under(tree->like(patch, corner)));
  board.rewrite(patch.bounds().moved(corner), [&](Board& cells, Point at) {
    overlay(cells, patch.copy(Rect::at(at - corner, cells.size())));
  });
}

void write_over(Universe& board, Point corner, const Board& patch) {
  board.rewrite(patch.bounds().moved(corner), [&](Board& cells, Point at) {
    cells = patch.copy(Rect::at(at - corner, cells.size()));
  });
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
  if (board.is_plane() && length > kLongestStrokeOnPlane)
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
  const Point corner = center - size.center();
  return Rect::at({std::clamp(corner.x, board.x, board.right() - size.width),
                   std::clamp(corner.y, board.y, board.bottom() - size.height)},
                  size);
}

Rect place_after(Rect region, Orientation orientation, Rect board) {
  return place_about(region.center(), transformed(region.size(), orientation), board);
}

namespace edits {

Edit stroke(Point from, Point to, std::int64_t width, Cell cell) {
  return {cell == Cell::Dead ? "erasing" : "drawing",
          [=](Universe& board) { draw_line(board, from, to, width, make_room_for(board, cell)); }};
}

Edit clear(Rect region) {
  return {"clearing", [=](Universe& board) { erase(board, region); }};
}

Edit fill(Rect region, Soup soup) {
  return {
      "random fill", [=](Universe& board) {
        if (board.is_plane() && region.size().cells() > kMostFilledOnPlane)
          throw BadInput("a random fill on the plane takes up to 16384x16384 cells; select fewer");
        write_over(board, region.corner(), make_soup(region.size(), board.kinds(), soup));
      }};
}

Edit recolor(Rect region, Cell cell) {
  return {"recoloring", [=](Universe& board) {
            const Cell color = make_room_for(board, cell);
            if (const Tree* tree = board.tree())
              return plant(board, tree->under(tree->within(region).recolored(color)));
            board.rewrite(region, [&](Board& cells, Point) { golad::recolor(cells, color); });
          }};
}

Edit paste(Point corner, const Board& cells) {
  const auto packed = std::make_shared<const PackedBoard>(cells);
  return {"paste",
          [=](Universe& board) {
            Board patch = packed->unpack();
            if (!board.bounds().contains(patch.bounds().moved(corner))) {
              throw BadInput("the pattern does not fit there");
            }
            make_room_for(board, patch.colors());
            if (!board.kinds().can_hold(patch.kinds())) patch = with_kinds(patch, board.kinds());
            lay_down(board, corner, patch);
          },
          packed->bytes()};
}

Edit transform(Rect region, Orientation orientation, Point corner) {
  return {"rotation", [=](Universe& board) {
            if (const Tree* tree = board.tree())
              return plant(board,
                           tree->without(region).under(tree->turned(region, orientation, corner)));
            const Board patch = transformed(board.read(region), orientation);
            erase(board, region);
            lay_down(board, corner, patch);
          }};
}

Edit set_rule(Rule rule, int fewest_colors) {
  return {"rule change", [=](Universe& board) {
            const int colors = rule.fourth_color ? kMaxColors
                               : rule.states > 2 ? 1
                                                 : std::max(board.colors(), fewest_colors);
            change_colors(board, colors, {rule, board.automaton().edges});
          }};
}

Edit set_edges(Edges edges) {
  return {"change of edges", [=](Universe& board) {
            const Automaton automaton{board.automaton().rule, edges};
            if (board.is_plane() == (edges == Edges::None)) return board.set_automaton(automaton);
            if (edges == Edges::None) return plant(board, tree_of(board));
            const Rect region = board.live_bounds().grown(kMargin);
            check_board(region.size(), board.kinds());
            board.replace(board.read(region), automaton);
          }};
}

Edit set_size(Size size) {
  return {"resizing", [=](Universe& board) {
            check_board(size, board.kinds());
            Board resized(size, board.kinds());
            const Point shift = size.center() - board.bounds().center();
            const Rect kept = intersection(board.bounds().moved(shift), resized.bounds());
            resized.paste(kept.corner(), board.read(kept.moved(Point{} - shift)));
            board.replace(std::move(resized),
                          board.is_plane() ? Automaton{board.automaton().rule} : board.automaton());
          }};
}

Edit set_colors(int colors) {
  return {"change of colors",
          [=](Universe& board) { change_colors(board, colors, board.automaton()); }};
}

Edit restore_part(const Universe& board, Rect region) {
  if (board.is_plane()) {
    const Tree part = board.tree()->within(region);
    return {"", [=](Universe& later) { plant(later, later.tree()->without(region).under(part)); },
            part.bytes()};
  }
  const auto packed = std::make_shared<const PackedBoard>(board.read(region));
  return {"", [=](Universe& later) { write_over(later, region.corner(), packed->unpack()); },
          packed->bytes()};
}

Edit restore(const Universe& board) {
  Keyframe keyframe = board.keep();
  return {"", std::move(keyframe.restore), keyframe.bytes};
}

Edit restore_soup(const Universe& board, Soup soup) {
  return {"", [soup, size = board.size(), kinds = board.kinds(), automaton = board.automaton()](
                  Universe& later) { later.replace(make_soup(size, kinds, soup), automaton); }};
}

}  // namespace edits
}  // namespace golad
