#include "core/solver/games/typed_position.h"

#include <fmt/core.h>

#include "core/base/error.h"
#include "core/io/text.h"

namespace golad::solver {

TypedPosition parse_position(std::string_view text) {
  std::vector rows = split(text, "/ \t\r\n");
  TypedPosition position;
  for (const Cell color : {Cell::Red, Cell::Blue}) {
    if (rows.empty() || lowercase(rows.back()) != name_of(color)) continue;
    position.mover = color;
    rows.pop_back();
    break;
  }
  if (rows.empty()) throw BadInput("there are no rows; an example is AA../..BB");
  position.board = Board({std::ssize(rows[0]), std::ssize(rows)}, 2);
  for (std::int64_t y = 0; y < position.board.height(); ++y) {
    if (rows[y].size() != rows[0].size()) {
      throw BadInput(fmt::format("{} is not as long as the first row", in_quotes(rows[y])));
    }
    for (std::int64_t x = 0; x < position.board.width(); ++x) {
      const std::optional cell = cell_of_letter(capitalized(rows[y].substr(x, 1))[0]);
      if (!cell || !position.board.can_hold(*cell)) {
        throw BadInput(in_quotes(rows[y].substr(x, 1)) +
                       " should be . for dead, A for red, B for blue or E for gray");
      }
      position.board.set({x, y}, *cell);
    }
  }
  return position;
}

}  // namespace golad::solver
