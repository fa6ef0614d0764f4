#pragma once

#include "viewer/game/state/game_thread.h"
#include "viewer/game/state/strike_preview.h"

namespace golad::viewer {

/// What points at a board.
enum class Pointer : std::uint8_t { Mouse, Finger, Keys };

/// Aims a strike, shows what it would do while threads of its own search, and has it staged.
class StrikeTool {
 public:
  struct Pointing {
    Point cell;
    Pointer by = Pointer::Mouse;
    /// The cells across a pixel of a screen of 96 dpi.
    double cells_a_pixel = 1;
    /// Whether another tool has the board, but for the marks and the staged strikes.
    bool only_at_marks = false;
  };

  StrikeTool(GameThread& thread, Inbox& inbox) : thread_(thread), inbox_(inbox) {}

  /// Once a frame. The position is looked at once it `is_in_use` and the snapshot `is_up_to_date`.
  void update(const std::shared_ptr<const GameSnapshot>& game, const Palette& palette,
              bool is_in_use, bool is_up_to_date);

  /// Once a frame. A mouse's aim ends when it leaves the board, and any other aim stays.
  void point_at(const std::optional<Pointing>& pointing);
  /// Takes back what is staged there, or else strikes. A finger's first tap only aims. False if the
  /// click is for another tool.
  bool click(const Pointing& pointing);
  /// There must be a mark.
  void aim_at_next_mark();
  /// Stages the strike that is aimed. The game's thread finishes its search if need be, so all that
  /// is asked of the game later waits for it.
  void commit();
  /// Gives up a strike that a finger has aimed and not made, and says so. False if there is none.
  bool drop_tapped_aim();

  void set_amount(std::int64_t actions);

  /// Whether a click there is for this tool.
  [[nodiscard]] bool takes(const Pointing& pointing) const;
  [[nodiscard]] bool would_take_back() const { return would_take_back_; }
  /// Whether a strike is aimed that stays so while a button is pressed for it.
  [[nodiscard]] bool awaits_commit() const {
    return can_commit() && aimed_by_ != Pointer::Mouse && !is_committing_;
  }
  /// The most actions that the next strike is to spend, and the most that it could.
  [[nodiscard]] std::int64_t amount() const { return std::min(amount_, most_amount()); }
  [[nodiscard]] std::int64_t most_amount() const;
  [[nodiscard]] std::optional<Point> aim() const { return aim_; }
  /// Of the aim and the amount. It comes a moment after either has changed.
  [[nodiscard]] const std::optional<StrikePreview>& preview() const { return preview_; }
  [[nodiscard]] const StrikeSurvey& survey() const { return survey_; }
  /// The marks that show at this zoom. Of two that overlap, that is the aimed or the better one.
  [[nodiscard]] std::vector<Point> marks_apart(double cells_a_pixel) const;
  /// What the aimed strike does, or else what to do next.
  [[nodiscard]] std::string prompt() const;
  [[nodiscard]] bool at_rest() const { return searcher_.at_rest() && surveyor_.at_rest(); }

 private:
  [[nodiscard]] bool has_strike_left() const;
  [[nodiscard]] bool can_commit() const;
  void forget_position();
  void ask_for_setting();
  void take_setting(std::shared_ptr<const StrikeSetting> setting);
  /// A mark where a strike is staged would be in the way of taking that back.
  void drop_struck_marks();
  void search();
  void set_aim(std::optional<Point> place);
  /// Aims where it points, unless it has only trembled.
  void follow(const Pointing& pointing);
  [[nodiscard]] bool has_moved(const Pointing& pointing);
  [[nodiscard]] std::optional<Point> mark_at(const Pointing& pointing) const;
  /// An action of the gesture that a click there takes back, or null.
  [[nodiscard]] const Action* staged_at(const Pointing& pointing) const;
  [[nodiscard]] bool is_second_tap(const Pointing& pointing) const;

  GameThread& thread_;
  Inbox& inbox_;
  std::shared_ptr<const GameSnapshot> game_ = std::make_shared<GameSnapshot>();
  Palette palette_{};
  bool is_in_use_ = false;
  std::int64_t amount_ = 1;

  bool has_asked_ = false;
  std::shared_ptr<const StrikeSetting> setting_;
  StrikeSurvey survey_;

  std::optional<Point> aim_;
  Pointer aimed_by_ = Pointer::Mouse;
  /// Where the pointer was when it aimed, where it last rested, and where it was last seen.
  Point aimed_from_;
  Point rested_at_;
  Point seen_at_;
  Stopwatch since_move_;
  std::optional<StrikePreview> preview_;
  bool would_take_back_ = false;
  /// From a commit until the snapshot shows what came of it.
  bool is_committing_ = false;

  WorkerThread searcher_{inbox_};
  WorkerThread surveyor_{inbox_};
  JobStop position_stop_;
  JobStop search_stop_;
};

}  // namespace golad::viewer
