#pragma once

#include "viewer/shell/panels/fields.h"
#include "viewer/shell/state/app.h"

// The parts of a game's panel that only a game on a server has.

namespace golad::viewer {

/// At the right end of the line before: who has the seat, and whether they are there.
void draw_occupant(const OnlineGame& game, int player);
/// In place of the button that ends a turn. False if there is a turn to end.
bool draw_online_main_button(GameModel& model, ImVec2 size);
/// The open offer, or else the buttons that make one.
void draw_offers(App& app);

class ChatPanel {
 public:
  /// Says whether the chat is chosen, and not the list of turns.
  static bool draw_tabs(OnlineGame& game);
  void draw(OnlineGame& game, const Preferences& preferences, float height);

 private:
  TextField remark_;
  int shown_serial_ = 0;
  /// ImGui knows how long the text is only once it has been laid out.
  int frames_to_follow_ = 0;
};

}  // namespace golad::viewer
