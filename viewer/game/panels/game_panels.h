#pragma once

#include "viewer/game/panels/strike_marks.h"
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
  StrikeMarks strike_marks_;
};

inline constexpr float kMainButtonHeight = 42;

/// What a phone's game screen keeps from one frame to the next.
struct PhoneSheet {
  enum class Tab : std::uint8_t { Game, Turns, Chat };

  /// Nothing while the sheet is closed.
  std::optional<Tab> tab{};
  /// Of the notes and the buttons, as they were last laid out.
  float notes_height = 0;
  float buttons_height = 0;
  /// Until the game's first frame.
  bool is_new = true;
};

/// All beside the board, for one frame of a local game. The other kinds of session replace parts of
/// it.
class GamePanel {
 public:
  GamePanel(GameModel& model, Commands& commands) : model_(model), commands_(commands) {}
  virtual ~GamePanel() = default;

  /// On a desktop it is one column, in the current ImGui window.
  void draw_column();
  /// On a phone it is panels of their own around the board, of which only the notes and the sheet
  /// scroll. Gives the corners of the room that is left for the board.
  [[nodiscard]] std::pair<ImVec2, ImVec2> draw_on_phone(PhoneSheet& sheet);

 protected:
  /// Who has a seat, in a word.
  [[nodiscard]] virtual std::string seat_name(int player) const;
  /// Ends a player's line with who has the seat.
  virtual void draw_seat(int player);
  /// What a phone shows below the board.
  virtual void draw_notes();
  /// The offer that is open, or nothing.
  [[nodiscard]] virtual std::string offer_text() const { return ""; }
  virtual void draw_session_buttons() {}
  virtual void draw_graph() { draw_graph_above(130); }
  virtual void draw_list();
  /// The height, less the players', below which the column is packed tighter.
  [[nodiscard]] virtual float roomy_height() const { return 580; }
  /// The text of the button that leads to the chat, or nothing if there is none.
  [[nodiscard]] virtual std::string chat_label() const { return ""; }
  /// Once a frame on a phone. The chat fills the sheet if it `shows`.
  virtual void draw_chat(bool /*shows*/) {}

  void draw_heading() const;
  void draw_prompt() const;
  void draw_turn_list(float height) const;
  /// Draws a large board's graph, if that leaves so much height for the rest.
  void draw_graph_above(float rest);
  /// All the height that the footer leaves.
  [[nodiscard]] static float list_height();

  GameModel& model_;
  Commands& commands_;

 private:
  /// Those that are kept for the prompt. It takes more to compare a strike with a seed.
  [[nodiscard]] float prompt_lines() const { return model_.game().growth != nullptr ? 3 : 2; }
  void draw_player(int player);
  void draw_players();
  void draw_main_button(float width);
  [[nodiscard]] ImU32 offer_color() const;
  void draw_offer();
  void draw_more();
  void draw_footer();
  // The parts of a phone's screen, in phone_panel.cpp.
  void draw_chip(int player, ImVec2 size);
  void draw_head();
  void draw_buttons(PhoneSheet& sheet);
  /// Takes the bottom of this room, and gives its top.
  float draw_offer_strip(ImVec2 first, ImVec2 last);
  /// The notes or the sheet.
  void draw_middle(PhoneSheet& sheet, ImVec2 first, ImVec2 last);
  /// What the notes or the sheet take from an upright board.
  [[nodiscard]] float middle_height(const PhoneSheet& sheet, float room) const;
  void draw_sheet(PhoneSheet& sheet);
  void draw_game_tab();
};

/// A player's cells or land, now and to come: "12 → 10".
[[nodiscard]] std::string count_text(const GameSnapshot& game, int player);
/// Who is to move, or the `headline` for `tr`, to which a plain "Draw" is the sandbox's tool.
[[nodiscard]] std::string headline_to_translate(const Standing& standing);
/// The color of a player's clock.
[[nodiscard]] ImU32 clock_color(const GameModel& model, int player);

[[nodiscard]] float game_toolbar_height();
void draw_game_toolbar(GameModel& model, Commands& commands);

/// A button that names who plays a seat, and offers the others. Says whether one was chosen.
bool draw_seat_choice(const Settings& settings, int player, std::optional<Level>& seat,
                      float width);
/// Nothing unless the user wants it, and the game allows it.
void draw_evaluation_bar(const GameModel& model, float height);
/// The chances over the game, with its swings marked. A click goes to that turn.
void draw_review(GameModel& model, Commands& commands);

/// A color's share of the board in a game for land, and otherwise of the live cells.
[[nodiscard]] double share_of(Cell color, const Population& population, const GameSnapshot& game);
/// Each player's share over the game so far, and in a game for land where that is heading.
void draw_shares_graph(const GameModel& model, float height);

}  // namespace golad::viewer
