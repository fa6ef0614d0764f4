#pragma once

#include "viewer/game/panels/game_panels.h"
#include "viewer/online/state/online_session.h"

namespace golad::viewer {

class ChatPanel {
 public:
  /// Says whether the chat is chosen, and not the list of turns.
  bool draw_tabs(OnlineSession& game);
  /// Opening the chat gives its field the keyboard, so that what is typed next is no command.
  void show(OnlineSession& game, bool shows);
  void draw(OnlineSession& game, const Preferences& preferences, float height);

 private:
  TextField remark_;
  bool wants_focus_ = false;
  /// The chat's serial and its height. When either changes, the last remark is brought into sight.
  std::pair<int, float> shown_;
  /// ImGui knows how long the text is only once it has been laid out.
  int frames_to_follow_ = 0;
};

/// The panel of a game on a server, which also has names, offers and chat.
class OnlinePanel final : public GamePanel {
 public:
  OnlinePanel(GameModel& model, Commands& commands, OnlineSession& session, ChatPanel& chat)
      : GamePanel(model, commands), session_(session), chat_(chat) {}

 private:
  [[nodiscard]] std::string seat_name(int player) const override;
  void draw_seat(int player) override;
  void draw_notes() override;
  [[nodiscard]] std::string offer_text() const override;
  void draw_session_buttons() override;
  [[nodiscard]] std::string chat_label() const override;
  void draw_chat(bool shows) override;
  void draw_graph() override { draw_graph_above(200); }
  void draw_list() override;
  [[nodiscard]] float roomy_height() const override { return 660; }

  OnlineSession& session_;
  ChatPanel& chat_;
};

}  // namespace golad::viewer
