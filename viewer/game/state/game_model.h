#pragma once

#include "core/platform/stopwatch.h"
#include "viewer/game/state/advisor.h"
#include "viewer/game/state/hand.h"
#include "viewer/game/state/unfinished_games.h"
#include "viewer/online/state/online_game.h"
#include "viewer/shell/state/camera.h"
#include "viewer/shell/state/preferences.h"

namespace golad::viewer {

/// Playing a game: what the panels show, and all that they can ask for. The umpire, the animation
/// and the camera are here and not on the game's thread, so that they go on during a long turn.
class GameModel {
 public:
  /// Pixels to a cell from which cells are drawn one by one, and can be clicked.
  static constexpr double kCloseUp = 7;

  GameModel(LoadStepper load, Inbox& inbox, const std::filesystem::path& state_folder,
            const Preferences& preferences);

  /// Takes in the news from the game's thread. Once a frame. The clock runs only while the game is
  /// `on_screen`.
  void update(bool on_screen);
  /// Tells the game's thread what is in view, after the camera knows its area.
  void look();

  void start(const Settings& settings);
  /// Goes on with the open game, if the record only adds turns to that.
  void open(std::function<Record()> make);
  /// One of `unfinished`.
  void resume(const std::filesystem::path& file);
  void open_lesson(int lesson);
  /// The same settings, with a new start if it was a random one. On a server, it is an offer.
  void rematch();
  /// The connection that the open game has come by. It lasts until another game opens.
  void attach(std::unique_ptr<OnlineGame> online);

  /// From afar, a click without a stamp zooms in.
  void click(Point cell);
  /// Once a frame, with the radius of the brush in cells.
  void hover(std::optional<Point> cell, std::int64_t radius);
  /// A stroke of the brush runs from where the button went down through each later place.
  void press(Point cell);
  void drag(Point to, std::int64_t radius);
  /// Reads a pattern, off this thread, and puts it in the hand.
  void take_stamp(TextReader pattern);
  /// For the AI, this pauses it or has it play on.
  void end_turn();
  void resign();
  void swap_sides();
  /// The last gesture, or else the last turn, for which a server's game needs the others' consent.
  void undo();
  void go_to(std::size_t played);
  void set_ai(int player, std::optional<Level> level);
  /// Asks for a hint, or takes the one that shows.
  void hint();
  /// Asks for a review of a game that has ended, or goes to its next swing.
  void review();
  /// Shows the next place of the others' last turns.
  void visit_last_turn();
  void replay_last_turns();
  void fit();

  [[nodiscard]] GameThread& thread() { return thread_; }
  [[nodiscard]] const GameThread& thread() const { return thread_; }
  [[nodiscard]] Camera& camera() { return camera_; }
  [[nodiscard]] bool is_close_up() const { return camera_.zoom() >= kCloseUp * camera_.scale(); }
  [[nodiscard]] Hand& hand() { return hand_; }
  [[nodiscard]] const UnfinishedGames& unfinished() const { return unfinished_; }
  [[nodiscard]] const GameSnapshot& game() const { return *game_; }
  [[nodiscard]] const Preferences& preferences() const { return preferences_; }
  [[nodiscard]] std::optional<int> lesson() const { return lesson_; }
  /// Null unless the game is on a server.
  [[nodiscard]] OnlineGame* online() const { return online_.get(); }
  /// Whether a server makes the turns. Once its game has ended, that is one like any other.
  [[nodiscard]] bool is_live() const { return game_->seating && !game_->has_ended; }
  [[nodiscard]] bool allows_advice() const {
    return !lesson_ && (!is_live() || game_->seating->allows_hints);
  }
  /// Who would, if anybody can.
  [[nodiscard]] std::optional<int> player_to_resign() const;
  [[nodiscard]] bool can_resign() const { return player_to_resign().has_value(); }
  /// What to do next.
  [[nodiscard]] std::string prompt() const;
  [[nodiscard]] bool can_act() const { return game_->may_act && !game_->standing.result; }
  /// Whether a click with a stamp would take back one that is there.
  [[nodiscard]] bool would_take_back(Point cell) const {
    return action_near(game_->staged, cell, take_back_reach()) != nullptr;
  }
  /// How many places the others' last turns have, and the number of the one being visited, or 0.
  [[nodiscard]] std::size_t recent_places() const;
  [[nodiscard]] std::size_t visited_place() const { return visited_; }
  [[nodiscard]] std::int64_t milliseconds_left(int player) const {
    return is_live() && online_ ? online_->milliseconds_left(player)
                                : umpire_.milliseconds_left(player);
  }
  /// Whether time alone will change something.
  [[nodiscard]] bool is_ticking() const {
    return umpire_.is_clock_running() || (online_ && online_->state().clock_starts_in) ||
           ai_is_due_ || announces_result_;
  }
  [[nodiscard]] bool announces_result() const { return announces_result_; }
  [[nodiscard]] bool settled() const {
    return up_to_date() && advisor_.at_rest() && !(online_ && online_->awaits_answer());
  }

  [[nodiscard]] const Advisor& advisor() const { return advisor_; }
  [[nodiscard]] bool is_ai_to_move() const { return !is_live() && umpire_.ai_to_move(); }
  [[nodiscard]] bool is_ai_held() const { return umpire_.is_ai_held(); }
  [[nodiscard]] bool can_hint() const;
  [[nodiscard]] bool is_solvable() const { return is_solvable_ && allows_advice(); }
  /// What the review says of the turn that was played here, if that swung the game.
  [[nodiscard]] const ai::Swing* swing_at(std::size_t played) const;
  /// A turn to mark on the board: the one that the AI is about to play, a hint, or a better one
  /// from the review.
  [[nodiscard]] const Turn* marked_turn() const;

  /// As of the last update.
  [[nodiscard]] const std::optional<Projector::Showing>& animation() const { return animation_; }

  /// Whether the board shows as this turn will leave it.
  bool previews = false;
  /// Whether each move of a solvable game shows how it comes out.
  bool shows_ratings = false;

 private:
  /// Whether it is safe to act for the player to move: no turn is under way or unseen.
  [[nodiscard]] bool up_to_date() const;
  /// In cells.
  [[nodiscard]] std::int64_t take_back_reach() const;
  void begin_game();
  void begin_turn();
  void watch_clock(bool on_screen);
  void run_ai(bool on_screen);
  void play_for_ai(Advisor::Move move);
  void play_at_once(Turn::Kind kind);
  void send_turn(Turn::Kind kind);
  [[nodiscard]] std::string online_prompt() const;
  void bring_into_sight(const Turn& turn);
  [[nodiscard]] std::string advice() const;
  [[nodiscard]] std::string in_short(const Turn& turn) const;
  [[nodiscard]] std::string stamp_prompt() const;

  const Preferences& preferences_;
  Inbox& inbox_;
  UnfinishedGames unfinished_;
  // Before the game's thread, which hands them work to the last.
  Advisor advisor_;
  Hand hand_;
  GameThread thread_;
  std::unique_ptr<OnlineGame> online_;
  Umpire umpire_;
  Camera camera_;
  std::shared_ptr<const GameSnapshot> game_;
  Point stroke_end_;
  std::size_t visited_ = 0;

  std::optional<int> lesson_;
  std::optional<int> opening_lesson_;

  bool is_solvable_ = false;
  bool announces_result_ = false;
  bool ai_is_due_ = false;
  bool hint_was_shown_ = false;
  /// Since the AI's move has been marked on a board at rest.
  Stopwatch move_shown_;

  std::optional<Projector::Showing> animation_;
  /// Since the turn began, or its film ended.
  Stopwatch turn_shown_;
};

}  // namespace golad::viewer
