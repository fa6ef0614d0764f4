#pragma once

#include "core/platform/stopwatch.h"
#include "viewer/game/state/game_session.h"
#include "viewer/game/state/game_sounds.h"
#include "viewer/game/state/game_tools.h"
#include "viewer/game/state/progress_keeper.h"
#include "viewer/game/state/strike_tool.h"
#include "viewer/ui/state/camera.h"
#include "viewer/ui/state/preferences.h"

namespace golad::viewer {

/// The open game as the window has it: its snapshot, camera, pointer and advice, which are the same
/// in every kind of `GameSession`.
class GameModel {
 public:
  /// Pixels to a cell from which cells are drawn one by one, and can be clicked.
  static constexpr double kCloseUp = 7;

  GameModel(LoadStepper load, Inbox& inbox, Library& library, Preferences& preferences);

  /// Takes in the news from the game's thread. Once a frame. The clock runs only while the game is
  /// `on_screen`.
  void update(bool on_screen);
  /// Tells the game's thread what is in view, after the camera knows its area.
  void look();

  /// The game is rated if its settings allow that.
  void start(const Settings& settings);
  /// Has the clock and the review saved. They otherwise are only now and then.
  void save_notes();
  /// `session` takes over when a game opens that it `owns`. Any other game gets a `LocalSession`.
  void expect(std::shared_ptr<GameSession> session) { expected_ = std::move(session); }

  /// From afar, a click with neither a strike nor a stamp zooms in.
  void click(Point cell, Pointer by = Pointer::Mouse);
  /// Once a frame, with the radius of the brush in cells.
  void hover(std::optional<Point> cell, std::int64_t radius, Pointer by = Pointer::Mouse);
  /// A stroke of the brush runs from where the button went down through each later place.
  void press(Point cell);
  void drag(Point to, std::int64_t radius);
  /// Shows the keyboard's cursor, or moves it so many steps. From afar, a step is several cells.
  void move_cursor(Point steps);
  /// Aims a strike at the next place where one would pay, and takes the cursor there.
  void aim_at_next_mark();
  /// Also takes up the Strike tool, unless strikes can be aimed already.
  void set_strike_amount(std::int64_t actions);
  /// Reads a pattern, off this thread, and makes it the stamp.
  void take_stamp(TextReader pattern);
  void go_to(std::size_t played);
  /// Asks for a hint, or takes the one that shows.
  void hint();
  /// Asks for a review of a game that has ended, or goes to its next swing.
  void review();
  /// Shows the next place of the others' last turns.
  void visit_last_turn();
  void replay_last_turns();
  void fit();

  [[nodiscard]] GameSession& session() const { return *session_; }
  /// Null if the session is of another kind.
  template <class Kind>
  [[nodiscard]] Kind* session_as() const {
    return dynamic_cast<Kind*>(session_.get());
  }
  [[nodiscard]] Inbox& inbox() const { return inbox_; }
  [[nodiscard]] GameThread& thread() { return thread_; }
  [[nodiscard]] const GameThread& thread() const { return thread_; }
  [[nodiscard]] Camera& camera() { return camera_; }
  [[nodiscard]] bool is_close_up() const { return camera_.zoom() >= kCloseUp * camera_.scale(); }
  [[nodiscard]] GameTools& tools() { return tools_; }
  [[nodiscard]] StrikeTool& strikes() { return strikes_; }
  [[nodiscard]] Library& library() const { return library_; }
  [[nodiscard]] ProgressKeeper& progress() { return progress_; }
  [[nodiscard]] const GameSnapshot& game() const { return *game_; }
  [[nodiscard]] Preferences& preferences() const { return preferences_; }
  /// "Red: kill 3,4. Blue to move. Red 12, blue 9."
  [[nodiscard]] std::string narration() const;
  /// "3,4: red, about to die". Empty without a cursor.
  [[nodiscard]] std::string cursor_text() const;
  /// Tells the person what to do next.
  [[nodiscard]] std::string prompt() const;
  [[nodiscard]] bool can_act() const { return game_->may_act && !game_->standing.result; }
  /// Whether a click with a stamp would take back one that is there.
  [[nodiscard]] bool would_take_back(Point cell) const {
    return action_near(game_->staged, cell, take_back_reach()) != nullptr;
  }
  /// How many places the others' last turns have, and the number of the one being visited, or 0.
  [[nodiscard]] std::size_t recent_places() const;
  [[nodiscard]] std::size_t visited_place() const { return visited_; }
  /// Whether time alone will change something.
  [[nodiscard]] bool is_ticking() const { return session_->is_ticking() || announces_result_; }
  [[nodiscard]] bool announces_result() const { return announces_result_; }
  /// Whether it is safe to act for the player to move: no turn is under way or unseen.
  [[nodiscard]] bool up_to_date() const;
  [[nodiscard]] bool settled() const {
    return up_to_date() && ai_threads_.at_rest() && strikes_.at_rest() &&
           !session_->awaits_answer();
  }

  [[nodiscard]] AiThreads& ai_threads() { return ai_threads_; }
  [[nodiscard]] const AiThreads& ai_threads() const { return ai_threads_; }
  [[nodiscard]] bool can_hint() const;
  [[nodiscard]] bool is_solvable() const { return is_solvable_ && session_->allows_advice(); }
  /// What the review says of the turn that was played here, if that swung the game.
  [[nodiscard]] const ai::Swing* swing_at(std::size_t played) const;
  /// A turn to mark on the board: the one that the AI is about to play, a hint, or a better one
  /// from the review.
  [[nodiscard]] const Turn* marked_turn() const;

  /// The animation as of the last update.
  [[nodiscard]] const std::optional<TurnAnimation::Moment>& animation() const { return animation_; }

  /// The cell that the arrow keys have come to, until the pointer moves.
  std::optional<Point> cursor;
  /// Whether the board shows as this turn will leave it.
  bool previews = false;
  /// Whether each move of a solvable game shows how it comes out.
  bool shows_ratings = false;

 private:
  /// The reach is in cells.
  [[nodiscard]] std::int64_t take_back_reach() const;
  /// Whether the tool in hand aims strikes. A seed does at the marks, so that the two can be
  /// compared.
  [[nodiscard]] bool aims_strikes() const {
    return tools_.brush == Brush::Strike || tools_.holds_seed();
  }
  /// Nothing if the cell is off the board.
  [[nodiscard]] std::optional<StrikeTool::Pointing> pointing_at(Point cell, Pointer by) const;
  void update_strikes();
  void begin_game();
  void begin_turn();
  [[nodiscard]] GameNotes notes() const;
  void save_notes_if_due();
  void ask_for_advice();
  void bring_into_sight(const Turn& turn);
  [[nodiscard]] std::string advice() const;
  [[nodiscard]] std::string in_short(const Turn& turn) const;
  [[nodiscard]] std::string stamp_prompt() const;

  Preferences& preferences_;
  Inbox& inbox_;
  Library& library_;
  ProgressKeeper progress_{library_, inbox_};
  // Before the game's thread, which hands them work to the last.
  AiThreads ai_threads_;
  GameTools tools_;
  StrikeTool strikes_;
  GameThread thread_;
  std::shared_ptr<GameSession> session_ = std::make_shared<LocalSession>(*this);
  std::shared_ptr<GameSession> expected_;
  Camera camera_;
  GameSounds sounds_{inbox_.sounds};
  std::shared_ptr<const GameSnapshot> game_;
  Point stroke_end_;
  std::size_t visited_ = 0;

  bool is_solvable_ = false;
  bool announces_result_ = false;
  bool hint_was_shown_ = false;

  std::optional<TurnAnimation::Moment> animation_;
  /// The time since the turn began, or its animation ended.
  Stopwatch turn_shown_;
  GameNotes saved_notes_;
  Stopwatch since_notes_;
};

}  // namespace golad::viewer
