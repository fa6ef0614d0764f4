#include "viewer/game/state/tutorial.h"

#include <fmt/core.h>
#include "core/formats/open.h"
#include "core/game/setup/growth.h"
#include "core/game/setup/presets.h"
#include "viewer/game/state/puzzle_session.h"

namespace golad::viewer {

namespace {

Record short_conquest() {
  Record record;
  record.settings = preset("conquest");
  record.settings.size = {160, 160};
  record.settings.actions_per_turn = growth_of(kConquestRule)->seed_cells;
  record.settings.head_start = {};
  record.settings.passing = Passing::Free;
  record.settings.generations_per_turn = 20;
  record.settings.round_limit = 3;
  record.settings.final_generations = 60;
  // Red's homeland alone must not be enough.
  record.settings.komi = {0, 1200};
  return record;
}

/// Red and blue each have a field of blocks, and blue's is the larger.
Record one_strike() {
  Board board({112, 80}, 2);
  const auto lay_blocks = [&](Point corner, Size blocks, Cell color) {
    constexpr std::int64_t kPitch = 4;
    for_each_point(Rect::of(blocks), [&](Point block) {
      for_each_point(Rect::at(corner + Point{kPitch * block.x, kPitch * block.y}, {2, 2}),
                     [&](Point cell) { board.set(cell, color); });
    });
  };
  lay_blocks({10, 33}, {3, 4}, Cell::Red);
  lay_blocks({70, 27}, {7, 7}, Cell::Blue);
  Record record;
  record.settings.start_from(std::move(board));
  record.settings.passing = Passing::Free;
  record.settings.actions_per_turn = 10;
  record.settings.generations_per_turn = 24;
  record.settings.round_limit = 1;
  record.settings.limit_result = LimitResult::Population;
  return record;
}

/// For a lesson that only its count decides.
bool is_never_astray(const Standing& /*now*/) { return false; }

bool is_in_tactics(int number) { return number >= std::ssize(lessons()); }

std::string lesson_id(int number) { return "lesson-" + std::to_string(number + 1); }

}  // namespace

Record Lesson::record() const {
  if (rle.empty()) return make();
  BoardOptions options;
  options.margin = 0;
  Record record;
  record.settings.start_from(
      open_pattern({std::string(title), std::string(rle)}, options).take_board());
  record.settings.repetition_draws = false;
  return record;
}

std::span<const Lesson> lessons() {
  static constexpr std::array kLessons{
      Lesson{
          "The dots",
          "You are red, and the last color left wins. After each turn, a cell with two or three "
          "neighbors lives on, and a dead one with three is born.\n\nThe dot in a cell shows what "
          "it will become. Blue's cells are about to die, so just pass.",
          "x = 8, y = 8\n$.2A$.2A3$5.2B!",
          "That did not win. Nothing needed doing here: try again, and just pass."},
      Lesson{
          "Killing",
          "Blue's three cells would blink for ever.\n\nClick one of them to kill it, see how the "
          "dots change, and end your turn.",
          "x = 8, y = 8\n$.2A$.2A3$4.3B!",
          "Blue lives on. Kill one of blue's three cells: the other two are then too few to last."},
      Lesson{
          "Giving birth",
          "Every cell is about to die, which would be a draw.\n\nClick a dead cell just below your "
          "pair, and pay for it by clicking your two lone cells. Then end your turn.",
          "x = 8, y = 8\n$5.2B$.2A4$.A3.A!",
          "That did not save you. Give birth just below your pair, so that three of your cells "
          "touch, and pay with the two lone ones."},
      Lesson{"Whose is a newborn?",
             "A newborn takes the color that most of its three parents have.\n\nThe cell in the "
             "middle has four neighbors, one too many. Kill one so that it is born red, and it "
             "will be the only cell left.",
             "x = 7, y = 7\n2$2.A.B2$2.B.A!",
             "The cell in the middle was not born red. Kill a blue cell, so that two of its three "
             "parents are red."},
      Lesson{
          "Banking",
          "A block grows back if you kill only one cell.\n\nPass to bank your action. On your next "
          "turn you have two: kill two of blue's cells at once.",
          "x = 8, y = 8\n$.2A$.2A3$5.2B$5.2B!",
          "Blue's block is still there. Pass first, to bank an action, and then kill two of its "
          "cells in one turn.",
          [](const Standing& now) {
            return now.rounds > 1 || (now.rounds == 1 && now.seats[0].banked == 0);
          }},
      Lesson{"Conquest",
             "Under this rule a seed of five cells grows into a country, and the most cells after "
             "three rounds win. Faint colors show whose the open land will be.\n\nBlue gets extra "
             "cells at the count. Each turn, click where a seed claims most, and end your turn.",
             "",
             "Blue had more at the count. Plant a seed in every turn, in the widest open land, and "
             "far from your others.",
             is_never_astray, short_conquest},
      Lesson{"Strikes",
             "On a large board, a strike finds the kills and births that gain most around one "
             "place. The most cells after one round win.\n\nAim at a crosshair, see what would "
             "come of it, and strike. Then end your turn.",
             "",
             "Blue had more at the count. Strike at the crosshair on blue's blocks, with all ten "
             "actions, before you end your turn.",
             is_never_astray, one_strike},
  };
  return kLessons;
}

int lesson_count() { return static_cast<int>(lessons().size() + puzzle::tactics_lessons().size()); }

std::string_view lesson_title(int number) {
  return is_in_tactics(number) ? tactics_lesson(number).title : lessons()[number].title;
}

std::string lesson_heading(int number) {
  return fmt::format("Lesson {} of {}: {}", number + 1, lesson_count(), lesson_title(number));
}

const puzzle::TacticsLesson& tactics_lesson(int number) {
  return puzzle::tactics_lessons()[number - lessons().size()];
}

void open_lesson(GameModel& model, int number, bool resumes) {
  if (is_in_tactics(number))
    return open_puzzle(model, {.puzzle = tactics_lesson(number).puzzle, .lesson = number}, resumes);
  const std::string id = lesson_id(number);
  model.expect(std::make_shared<LessonSession>(model, number));
  if (resumes && model.library().find(id) != nullptr) return model.thread().resume(id);
  model.thread().start([number](const WorkContext&) { return lessons()[number].record(); },
                       LibraryCard::Kind::Lesson, id);
}

bool LessonSession::owns(const GameSnapshot& game) const { return game.id == lesson_id(number_); }

bool LessonSession::is_failed() const {
  const Standing& now = game().standing;
  return now.result ? !is_won() : now.mover == 0 && lessons()[number_].is_astray(now);
}

void LessonSession::undo() {
  model_.thread().act([](TurnEditor& editor) {
    editor.undo();
    if (editor.game().played() == editor.game().turns().size()) return;
    if (editor.game().standing().mover == 1) editor.undo();
    // A lesson has no turns to redo, and no variations.
    editor.play_on();
    editor.keep_variation();
  });
}

void LessonSession::update(const GameSnapshot& before, bool on_screen) {
  GameSession::update(before, on_screen);
  if (is_won()) model_.preferences().lessons_won |= 1 << number_;
  const bool blue_to_pass = game().standing.mover == 1 && !game().standing.result;
  if (blue_to_pass && !model_.animation() && model_.up_to_date()) end_turn();
}

}  // namespace golad::viewer
