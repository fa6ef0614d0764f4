#pragma once

#include "core/board/board.h"
#include "core/rules/rule.h"
#include "core/universe/generation.h"
#include "core/universe/notes.h"

namespace golad {

/// What a pattern's cells are kept in, and what steps them.
struct Shape {
  Size size;
  int colors = 1;
  Automaton automaton;
};

/// All that a pattern file holds, to be read a part at a time, wherever its cells are.
class Pattern {
 public:
  virtual ~Pattern() = default;

  [[nodiscard]] const Shape& shape() const { return shape_; }
  [[nodiscard]] Size size() const { return shape_.size; }
  [[nodiscard]] Rect bounds() const { return Rect::of(shape_.size); }
  [[nodiscard]] int colors() const { return shape_.colors; }
  [[nodiscard]] Automaton automaton() const { return shape_.automaton; }
  [[nodiscard]] Generation generation() const { return generation_; }
  [[nodiscard]] const Notes& notes() const { return notes_; }

  /// `region` must lie within the bounds.
  [[nodiscard]] virtual Board read(Rect region) const = 0;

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

}  // namespace golad
