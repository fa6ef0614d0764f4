#include <fmt/core.h>

#include "core/puzzle/link.h"
#include "viewer/app/state/command_table.h"
#include "viewer/app/state/training.h"
#include "viewer/game/state/puzzle_session.h"
#include "viewer/game/state/tutorial.h"

namespace golad::viewer {
namespace {

using PuzzleStage = PuzzleSession::Stage;

// Each is null in a session of another kind.
LessonSession* rules_lesson(App& app) { return app.game_model().session_as<LessonSession>(); }
PuzzleSession* open_puzzle_in(App& app) { return app.game_model().session_as<PuzzleSession>(); }
LocalSession* local_game(App& app) { return app.game_model().session_as<LocalSession>(); }

bool is_at_shipped_puzzle(App& app) {
  return open_puzzle_in(app) != nullptr && open_puzzle_in(app)->source().puzzle.number > 0;
}

void finish_lesson(App& app) {
  if (!rules_lesson(app)->is_won()) return play_again(app);
  open_lesson(app.game_model(), rules_lesson(app)->number() + 1);
}

CommandState finish_lesson_state(App& app) {
  if (rules_lesson(app) == nullptr || app.state_of(CommandId::EndTurn).is_offered)
    return {.is_offered = false};
  return {.is_primary = true, .label = rules_lesson(app)->is_won() ? "" : "Try again"};
}

void leave_puzzle(App& app) {
  PuzzleSource source = open_puzzle_in(app)->source();
  if (source.lesson && *source.lesson + 1 < lesson_count())
    return open_lesson(app.game_model(), *source.lesson + 1);
  if (source.game.empty()) return open_next_puzzle(app, source.theme, source.puzzle.number);
  if (source.later.empty()) return app.resume_game(source.game);
  source.puzzle = source.later.front();
  source.later.erase(source.later.begin());
  open_puzzle(app.game_model(), source);
}

std::string where_puzzle_leads(const PuzzleSource& source) {
  if (source.lesson)
    return *source.lesson + 1 < lesson_count() ? "Next lesson" : "On to the puzzles";
  return source.game.empty()    ? "Next puzzle"
         : source.later.empty() ? "Back to the game"
                                : "Next mistake";
}

/// A player who has tried a few puzzles and no game is led to one.
bool is_due_for_game(App& app) {
  constexpr std::size_t kPuzzlesBeforeGame = 3;
  const ProgressKeeper& progress = app.game_model().progress();
  return is_at_shipped_puzzle(app) &&
         progress.history(rating::Discipline::SmallGame).entries.empty() &&
         progress.history(rating::Discipline::Puzzles).entries.size() >= kPuzzlesBeforeGame;
}

CommandState finish_puzzle_state(App& app) {
  const PuzzleSession* puzzle = open_puzzle_in(app);
  if (puzzle == nullptr || puzzle->stage() == PuzzleStage::Open) return {.is_offered = false};
  if (puzzle->stage() == PuzzleStage::Failed) return {.is_primary = true, .label = "Try again"};
  return {.is_primary = !is_due_for_game(app), .label = where_puzzle_leads(puzzle->source())};
}

CommandState skip_puzzle_state(App& app) {
  const PuzzleSession* puzzle = open_puzzle_in(app);
  if (puzzle == nullptr || puzzle->stage() == PuzzleStage::Solved) return {.is_offered = false};
  return {.tip = where_puzzle_leads(puzzle->source())};
}

void share_puzzle(App& app) {
  const int number = open_puzzle_in(app)->source().puzzle.number;
  const std::string site = app.site_for_links();
  app.inbox().copy(
      fmt::format("{}{}={}", site, puzzle::kPuzzleAddress, number),
      site.empty()
          ? "Copied. A friend can paste it into GOLAD, or add it to the address of its page."
          : "The link is on the clipboard.");
}

Level even_small_rank(App& app) {
  return app.game_model().progress().even_rank(rating::Discipline::SmallGame);
}

CommandState even_game_state(App& app) {
  return {.is_offered =
              is_at_shipped_puzzle(app) && open_puzzle_in(app)->stage() == PuzzleStage::Solved,
          .is_primary = is_due_for_game(app),
          .label = fmt::format("Play rank {}", rank_of(even_small_rank(app)))};
}

CommandState next_rank_state(App& app) {
  const std::optional rank =
      local_game(app) != nullptr ? local_game(app)->next_rank() : std::nullopt;
  if (!rank || !app.game_model().game().standing.result) return {.is_offered = false};
  return {.is_primary = true, .label = fmt::format("Play rank {}", rank_of(*rank))};
}

CommandState blunders_state(App& app) {
  const std::size_t count = own_blunders(app.game_model()).size();
  return {.is_offered = count > 0 && app.state_of(CommandId::Review).is_offered,
          .label = count == 1 ? "Retry your mistake" : fmt::format("Retry {} mistakes", count)};
}

CommandState list_lessons_state(App& app) {
  const PuzzleSession* puzzle = open_puzzle_in(app);
  return {.is_offered =
              rules_lesson(app) != nullptr || (puzzle != nullptr && puzzle->source().lesson)};
}

}  // namespace

std::vector<CommandRow> training_commands() {
  using enum CommandId;
  constexpr const char* kEvenTip = "A rated game against the rank that suits you";
  return {{FinishLesson, "Next lesson", "Enter", finish_lesson, finish_lesson_state, "{}"},
          {RestartLesson, "Restart", "", play_again,
           [](App& app) {
             return CommandState{.is_offered = app.game_model().session().is_practice()};
           }},
          {ListLessons, "Lessons…", "", ask<LessonsDialog>, list_lessons_state},
          {FinishPuzzle, "Next puzzle", "Enter",
           [](App& app) {
             open_puzzle_in(app)->stage() == PuzzleStage::Solved ? leave_puzzle(app)
                                                                 : play_again(app);
           },
           finish_puzzle_state, "{}"},
          {SkipPuzzle, "Skip", "", leave_puzzle, skip_puzzle_state},
          {SharePuzzle, "Share", "", share_puzzle, offered_if<is_at_shipped_puzzle>,
           "Copy a link to this puzzle"},
          {PlayEvenGame, "Play an even game", "",
           [](App& app) { app.play_the_ai({}, even_small_rank(app)); }, even_game_state, kEvenTip},
          {PlayNextRank, "Play the next rank", "",
           [](App& app) { local_game(app)->play_next_rank(); }, next_rank_state, kEvenTip},
          {PracticeBlunders, "Retry your mistakes", "",
           [](App& app) { open_blunders(app.game_model()); }, blunders_state,
           "Solve the turns that you went wrong in, as puzzles"}};
}

}  // namespace golad::viewer
