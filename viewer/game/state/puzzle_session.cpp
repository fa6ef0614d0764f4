#include "viewer/game/state/puzzle_session.h"

#include <fmt/core.h>
#include <algorithm>
#include <utility>

#include "core/io/text.h"
#include "core/platform/calendar.h"
#include "core/rating/practice.h"
#include "viewer/game/state/game_model.h"
#include "viewer/game/state/tutorial.h"

namespace golad::viewer {
namespace {

constexpr std::string_view kPuzzleEntry = "puzzle-";

/// The other seats are the AI's, so that the person cannot act for them.
Record record_for_solver(const puzzle::Puzzle& puzzle) {
  Record record = puzzle.record;
  const int solver = replay(record).standing().mover;
  for (int player = 0; player < record.settings.players; ++player) {
    if (player != solver) record.settings.ai[player] = Level::Master;
  }
  return record;
}

/// Up to `count` of the turns that lead from the puzzle's start to the board.
std::vector<Turn> turns_in_puzzle(const Game& game, const puzzle::Puzzle& puzzle,
                                  std::size_t count) {
  const std::span turns =
      std::span(game.turns()).first(game.played()).subspan(puzzle.record.turns.size());
  const std::span first = turns.first(std::min(count, turns.size()));
  return {first.begin(), first.end()};
}

}  // namespace

void open_puzzle(GameModel& model, PuzzleSource source, bool resumes) {
  const std::string id =
      std::string(kPuzzleEntry) + (source.lesson ? fmt::format("lesson-{}", *source.lesson + 1)
                                                 : std::to_string(source.puzzle.number));
  // The library keeps only the latest puzzle.
  for (const LibraryEntry& entry : model.library().entries()) {
    if (entry.id.starts_with(kPuzzleEntry) && entry.id != id) model.library().remove(entry.id);
  }
  const auto make = [puzzle = source.puzzle](const WorkContext& /*context*/) {
    return record_for_solver(puzzle);
  };
  model.expect(std::make_shared<PuzzleSession>(model, std::move(source), id));
  if (resumes && model.library().find(id) != nullptr) return model.thread().resume(id);
  model.thread().start(make, LibraryCard::Kind::Lesson, id);
}

std::vector<ai::Swing> own_blunders(const GameModel& model) {
  const GameSnapshot& game = model.game();
  const std::optional<ai::Review>& review = model.ai_threads().review;
  if (!review || !game.claim || !ai::is_searched(game.settings)) return {};
  std::vector swings = review->swings;
  std::erase_if(swings, [&](const ai::Swing& swing) {
    return game.seating ? game.seating->seat != swing.player
                        : game.settings.ai[swing.player].has_value();
  });
  return swings;
}

void open_blunders(GameModel& model) {
  model.thread().consult(
      [&model, swings = own_blunders(model), id = model.game().id](const Game& game) {
        const Record record = record_of(game);
        PuzzleSource source{.puzzle = puzzle::puzzle_of_blunder(record, swings.at(0)), .game = id};
        for (const ai::Swing& swing : std::span(swings).subspan(1))
          source.later.push_back(puzzle::puzzle_of_blunder(record, swing));
        model.inbox().post([&model, source] { open_puzzle(model, source); });
      });
}

PuzzleSession::PuzzleSession(GameModel& model, PuzzleSource source, std::string id)
    : GameSession(model),
      source_(std::move(source)),
      id_(std::move(id)),
      goal_(goal_of(source_.puzzle)),
      is_first_try_(!model.progress().all().has_tried(source_.puzzle.number)) {}

bool PuzzleSession::is_answering() const {
  const std::size_t expected = given_turns() + line_.size();
  return game().played < expected || (game().played > expected && stage_ == Stage::Open);
}

void PuzzleSession::update(const GameSnapshot& before, bool on_screen) {
  // Each turn of an answer is marked this long before it is played, so that it can be followed.
  constexpr double kShowTurnSeconds = 0.7;
  GameSession::update(before, on_screen);
  if (!is_answering() || !model_.up_to_date() || game().played < given_turns()) return;
  const std::size_t next = game().played - given_turns();
  if (next > line_.size()) return ask_for_judgement();
  std::optional<AiThreads::ChosenTurn>& move = model_.ai_threads().move;
  if (!move || model_.animation() || !on_screen) at_rest_ = {};
  move = {game().standing, line_[next]};
  const bool animates = model_.preferences().animate;
  if (animates && at_rest_.seconds() < kShowTurnSeconds) return;
  move.reset();
  model_.thread().play(line_[next], game().standing, animates);
}

void PuzzleSession::ask_for_judgement() {
  if (std::exchange(asked_serial_, game().turn_serial) == game().turn_serial) return;
  const auto prepare = [this, puzzle = source_.puzzle,
                        count = line_.size() + 1](const Game& game) -> AiThreads::Search {
    return
        [this, puzzle, played = turns_in_puzzle(game, puzzle, count)](const WorkContext& context) {
          return [this, played, found = judge(puzzle, played, context)] { take(played, found); };
        };
  };
  model_.ai_threads().ask_about_turn(prepare, [this] { stage_ = Stage::Failed; });
}

void PuzzleSession::take(std::vector<Turn> played, const puzzle::Judgement& judgement) {
  using Kind = puzzle::Judgement::Kind;
  // After a reload, the next turn may be waiting to be judged already.
  asked_serial_ = -1;
  line_ = std::move(played);
  line_.insert(line_.end(), judgement.answer.begin(), judgement.answer.end());
  remark_ = judgement.remark;
  model_.inbox().sounds.ask(judgement.kind == Kind::Wrong ? Sound::Wrong : Sound::Right);
  if (judgement.kind == Kind::Right) return;
  stage_ = judgement.kind == Kind::Solved ? Stage::Solved : Stage::Failed;
  count_try(stage_ == Stage::Solved);
  if (stage_ == Stage::Solved && source_.lesson)
    model_.preferences().lessons_won |= 1 << *source_.lesson;
}

void PuzzleSession::count_try(bool is_solved) {
  if (source_.puzzle.number > 0)
    model_.progress().add(rating::progress_by_puzzle(source_.puzzle.number, is_solved));
}

void PuzzleSession::undo() {
  if (!game().birth && game().staged.empty() && game().played > given_turns()) return play_again();
  model_.thread().act([](TurnEditor& editor) {
    if (editor.birth() || !editor.game().staged().empty()) editor.undo();
  });
}

void PuzzleSession::ask_hint() {
  has_hinted_ = true;
  count_try(false);
  const auto prepare = [this, puzzle = source_.puzzle,
                        count = line_.size()](const Game& game) -> AiThreads::Search {
    return [this, puzzle,
            played = turns_in_puzzle(game, puzzle, count)](const WorkContext& context) {
      return [this, found = hint(puzzle, played, context)] { model_.ai_threads().hint = found; };
    };
  };
  model_.ai_threads().ask_about_turn(prepare, [] {});
}

std::string PuzzleSession::reason_to_wait() const {
  if (stage_ == Stage::Failed)
    return is_answering() ? "See how it is answered…" : "That was not it.";
  if (stage_ == Stage::Solved) return "Solved.";
  return !is_answering()                                ? ""
         : game().played > given_turns() + line_.size() ? "Checking…"
                                                        : "Now the answer…";
}

std::string PuzzleSession::title() const {
  const puzzle::Puzzle& puzzle = source_.puzzle;
  if (source_.lesson) return lesson_heading(*source_.lesson);
  if (puzzle.number == 0) return fmt::format("Turn {} of your game", given_turns() + 1);
  const bool is_todays = puzzle.number == puzzle::number_for_day(today());
  return fmt::format("{} {}, rated {}", is_todays ? "Today's puzzle, no." : "Puzzle", puzzle.number,
                     puzzle.rating);
}

std::string PuzzleSession::rating_text() const {
  const int number = source_.puzzle.number;
  if (number == 0) return "";
  const ProgressKeeper& progress = model_.progress();
  const auto* result = progress.history(rating::Discipline::Puzzles).find(std::to_string(number));
  if (result == nullptr) return "\n\nA hint or a wrong turn counts as a failed try.";
  const bool is_by_hint = has_hinted_ && stage_ != Stage::Failed;
  std::string text =
      !is_first_try_
          ? fmt::format("Only your first try was rated ({:+}).", result->change)
          : (is_by_hint ? "The hint counts as a failed try. " : "") + describe_change(*result);
  if (stage_ == Stage::Solved && number == puzzle::number_for_day(today()))
    text += " Your streak is " + counted(progress.all().streak(today()), "day") + '.';
  return "\n\n" + text;
}

std::string PuzzleSession::text() const {
  if (stage_ == Stage::Failed)
    return remark_ + " Try again, with a hint if you like." + rating_text();
  const puzzle::Puzzle& puzzle = source_.puzzle;
  if (stage_ == Stage::Solved) {
    if (source_.lesson) return std::string(tactics_lesson(*source_.lesson).praise);
    if (puzzle.themes.empty()) return remark_ + rating_text();
    const puzzle::Theme theme = puzzle.themes.front();
    return fmt::format("{} The tactic is {}: {}{}", remark_, name_of(theme),
                       lowercase(description_of(theme)), rating_text());
  }
  std::string text = remark_.empty() ? goal_ : remark_;
  if (source_.lesson) return std::string(tactics_lesson(*source_.lesson).text) + "\n\n" + text;
  if (puzzle.is_proved && puzzle.record.settings.passing == Passing::Bank)
    text += " A pass banks your action.";
  return text + rating_text();
}

}  // namespace golad::viewer
