#pragma once

#include <span>
#include <string_view>

#include "core/puzzle/tactics.h"
#include "viewer/game/state/game_model.h"

namespace golad::viewer {

/// A position that red can win, against a blue who only passes.
struct Lesson {
  std::string_view title;
  std::string_view text;
  /// With none, `make` gives the game.
  std::string_view rle;
  /// The answer to a wrong move.
  std::string_view remedy;
  /// Whether red has gone wrong, as of the start of a turn of red's.
  bool (*is_astray)(const Standing&) = [](const Standing& now) { return now.rounds > 0; };
  Record (*make)() = nullptr;

  [[nodiscard]] Record record() const;
};

/// The lessons on the rules. Those in tactics follow them, and are puzzles.
[[nodiscard]] std::span<const Lesson> lessons();

// These are of both kinds together.
[[nodiscard]] int lesson_count();
[[nodiscard]] std::string_view lesson_title(int number);
/// "Lesson 2 of 14: Killing".
[[nodiscard]] std::string lesson_heading(int number);
[[nodiscard]] const puzzle::TacticsLesson& tactics_lesson(int number);
/// `number` counts from 0. With `resumes`, it goes on where it was left, if it has been begun.
void open_lesson(GameModel& model, int number, bool resumes = false);

/// One of the `lessons`, being played.
class LessonSession final : public GameSession {
 public:
  LessonSession(GameModel& model, int number) : GameSession(model), number_(number) {}

  [[nodiscard]] bool owns(const GameSnapshot& game) const override;
  /// Takes back red's last gesture or turn, with blue's pass.
  void undo() override;
  /// Passes for blue, and notes a lesson that is won.
  void update(const GameSnapshot& before, bool on_screen) override;
  void play_again() override { open_lesson(model_, number_); }
  [[nodiscard]] bool is_practice() const override { return true; }

  [[nodiscard]] int number() const { return number_; }
  [[nodiscard]] bool is_won() const {
    return game().standing.result && game().standing.result->winner == Cell::Red;
  }
  /// Whether red has made a wrong move, and has yet to take it back.
  [[nodiscard]] bool is_failed() const;

 private:
  int number_;
};

}  // namespace golad::viewer
