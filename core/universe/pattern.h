#pragma once

#include "core/board/board.h"
#include "core/rules/rule.h"
#include "core/universe/generation.h"
#include "core/universe/hashlife/tree.h"
#include "core/universe/notes.h"

namespace golad {

/// What a pattern's cells are kept in, and what steps them.
struct Shape {
  Size size;
  int colors = 1;
  Automaton automaton;

  [[nodiscard]] Kinds kinds() const { return {colors, automaton.rule.states}; }

  static Shape of_plane(int colors, Rule rule) {
    return {kPlane.size(), colors, {rule, Edges::None}};
  }
};

/// All that a pattern file holds, to be read a part at a time, wherever its cells are.
class Pattern {
 public:
  virtual ~Pattern() = default;

  [[nodiscard]] const Shape& shape() const { return shape_; }
  [[nodiscard]] Size size() const { return shape_.size; }
  [[nodiscard]] Rect bounds() const { return is_plane() ? kPlane : Rect::of(shape_.size); }
  [[nodiscard]] bool is_plane() const { return shape_.automaton.edges == Edges::None; }
  [[nodiscard]] int colors() const { return shape_.colors; }
  [[nodiscard]] Kinds kinds() const { return shape_.kinds(); }
  [[nodiscard]] Automaton automaton() const { return shape_.automaton; }
  [[nodiscard]] Generation generation() const { return generation_; }
  [[nodiscard]] const Notes& notes() const { return notes_; }

  /// `region` must lie within the bounds.
  [[nodiscard]] virtual Board read(Rect region) const = 0;
  /// All its cells if it is the plane, which is too large to be read in rows. Otherwise null.
  [[nodiscard]] virtual const Tree* tree() const { return nullptr; }

 protected:
  Pattern(Shape shape, Generation generation, Notes notes)
      : shape_(shape), generation_(generation), notes_(std::move(notes)) {}
  Pattern(const Pattern&) = default;
  Pattern& operator=(const Pattern&) = default;

  Shape shape_;
  Generation generation_;
  Notes notes_;
};

/// A board that somebody else owns.
class BoardPattern final : public Pattern {
 public:
  BoardPattern(const Board& board, Automaton automaton, Generation generation = {},
               Notes notes = {})
      : Pattern({board.size(), board.colors(), automaton}, generation, std::move(notes)),
        board_(board) {}

  [[nodiscard]] Board read(Rect region) const override { return board_.copy(region); }

 private:
  const Board& board_;
};

class TreePattern final : public Pattern {
 public:
  TreePattern(Tree cells, Rule rule, Generation generation = {}, Notes notes = {})
      : Pattern(Shape::of_plane(cells.colors(), rule), generation, std::move(notes)),
        cells_(std::move(cells)) {}

  [[nodiscard]] Board read(Rect region) const override { return cells_.read(region); }
  [[nodiscard]] const Tree* tree() const override { return &cells_; }

 private:
  Tree cells_;
};

/// The cells of any pattern. The center of a board is (0,0), as in Golly.
[[nodiscard]] inline Tree tree_of(const Pattern& pattern) {
  if (const Tree* tree = pattern.tree()) return *tree;
  return Tree(pattern.kinds())
      .like(pattern.read(pattern.bounds()), Point{} - pattern.size().center());
}

}  // namespace golad
