#pragma once

#include "viewer/game/state/game_model.h"
#include "viewer/ui/panels/board_view.h"
#include "viewer/ui/panels/command_widgets.h"

// The parts of a game's screen. Each draws into the current ImGui window.

namespace golad::viewer {

class GameBoardPanel {
 public:
  void draw(GameModel& model, BoardView& view, const Input& input);

 private:
  FrameView tint_;
  FrameView gain_;
};

/// The column beside the board, for one frame of a local game. The other kinds of session replace
/// parts of it.
class GamePanel {
 public:
  GamePanel(GameModel& model, Commands& commands) : model_(model), commands_(commands) {}
  virtual ~GamePanel() = default;
  void draw();

 protected:
  /// Ends a player's line with who has the seat.
  virtual void draw_seat(int player);
  virtual void draw_below_heading() {}
  virtual void draw_below_buttons() {}
  virtual void draw_graph() { draw_graph_above(130); }
  virtual void draw_list();
  /// The height, less the players', below which the panel is packed tighter.
  [[nodiscard]] virtual float roomy_height() const { return 580; }

  /// Draws a large board's graph, if that leaves so much height for the rest.
  void draw_graph_above(float rest);
  /// All the height that the footer leaves.
  [[nodiscard]] static float list_height(float least_on_phone = 44);

  GameModel& model_;
  Commands& commands_;

 private:
  void draw_player(int player);
  void draw_players();
};

class LessonPanel final : public GamePanel {
 public:
  LessonPanel(GameModel& model, Commands& commands, int lesson)
      : GamePanel(model, commands), lesson_(lesson) {}

 private:
  void draw_seat(int /*player*/) override {}
  void draw_below_heading() override;
  void draw_graph() override {}
  void draw_list() override;

  int lesson_;
};

[[nodiscard]] float game_toolbar_height();
void draw_game_toolbar(GameModel& model, Commands& commands);

/// A button that names who plays a seat, and offers the others. Says whether one was chosen.
bool draw_seat_choice(const Settings& settings, std::optional<Level>& seat, float width);
void draw_evaluation_bar(const GameModel& model);
/// The chances over the game, with its swings marked. A click goes to that turn.
void draw_review(GameModel& model, Commands& commands);

/// A color's share of the board in a game for land, and otherwise of the live cells.
[[nodiscard]] double share_of(Cell color, const Population& population, const GameSnapshot& game);
/// Each player's share over the game so far, and in a game for land where that is heading.
void draw_shares_graph(const GameModel& model, float height);

}  // namespace golad::viewer
