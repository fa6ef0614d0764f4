#pragma once

#include "core/base/stopwatch.h"
#include "viewer/state/camera.h"
#include "viewer/state/match.h"
#include "viewer/state/preferences.h"

namespace golad::viewer {

/// Playing a game: what the panels show, and all that they can ask for. It runs the clock, the
/// animation and the camera, which follow the window's time and not the game's.
class Play {
 public:
  /// Pixels to a cell from which cells are drawn one by one, and can be clicked.
  static constexpr double kCloseUp = 7;

  Play(LoadStepper load, Inbox& inbox, std::filesystem::path autosave,
       const Preferences& preferences);

  /// Takes in the match's news. Once a frame. The clock runs only while the game is `on_screen`.
  void update(bool on_screen);
  /// Tells the match what is in view, after the camera knows its area.
  void look();

  void open(std::function<Record()> make);
  void open_lesson(int lesson);
  /// The same settings, with a new start if it was a random one.
  void rematch();

  /// From afar, a click zooms in.
  void click(Point cell);
  void drag(Point from, Point to, std::int64_t radius);
  void end_turn();
  void resign() { match_.give_up(Turn::Kind::Resign, spent()); }
  /// Shows the next of the last turn's actions.
  void visit_last_turn();
  void fit();

  [[nodiscard]] Match& match() { return match_; }
  [[nodiscard]] Camera& camera() { return camera_; }
  [[nodiscard]] const MatchSnapshot& game() const { return *game_; }
  [[nodiscard]] const Preferences& preferences() const { return preferences_; }
  [[nodiscard]] std::optional<int> lesson() const { return lesson_; }
  /// What to do next.
  [[nodiscard]] std::string prompt() const;
  /// Where a drag is worth more than a click.
  [[nodiscard]] bool has_brush() const;
  [[nodiscard]] std::int64_t milliseconds_left(int player) const;
  [[nodiscard]] bool clock_running() const { return clock_running_; }

  /// The scene of the running animation and how far through it is, if there is one.
  [[nodiscard]] std::optional<std::pair<std::shared_ptr<const Scene>, double>> animation() const;

  Brush brush = Brush::Kill;

 private:
  /// Whether it is safe to act for the player to move: no turn is under way or unseen.
  [[nodiscard]] bool up_to_date() const;
  [[nodiscard]] std::int64_t spent() const;
  void begin_turn();
  void run_clock(bool on_screen);

  const Preferences& preferences_;
  Match match_;
  Camera camera_;
  std::shared_ptr<const MatchSnapshot> game_;
  std::size_t visited_ = 0;

  std::optional<int> lesson_;
  std::optional<int> opening_lesson_;

  Film film_;
  Stopwatch film_time_;

  Stopwatch tick_;
  double seconds_spent_ = 0;
  bool clock_running_ = false;
  bool flag_fell_ = false;
};

}  // namespace golad::viewer
