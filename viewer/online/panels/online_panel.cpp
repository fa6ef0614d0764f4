#include "viewer/online/panels/online_panel.h"

#include <fmt/core.h>

#include "core/io/text.h"
#include "net/client/replica.h"
#include "viewer/platform/window.h"
#include "viewer/shell/panels/cell_shapes.h"
#include "viewer/shell/panels/layout_file.h"

namespace golad::viewer {
namespace {

void draw_open_offer(OnlineGame& game) {
  const net::OpenOffer offer = *game.state().offer;
  const bool is_asked = net::is_asked(game.state(), game.seat());
  const bool has_agreed = game.seat() && std::ranges::count(offer.agreed, *game.seat()) > 0;
  constexpr std::array kWaits{"Your offer of a draw is open.", "You have asked to undo.",
                              "Your offer of a rematch is open."};
  paragraph(offer.agreed.front() == game.seat() ? kWaits[static_cast<int>(offer.what)]
                                                : net::describe_offer(game.state()),
            is_asked ? kWarning : kFaintText);
  const ImVec2 size{share_of_line(is_asked ? 2 : 1), 0};
  if (is_asked) {
    if (primary_button("Accept", size)) game.send(net::Answer{offer.what, true});
    ImGui::SameLine();
  }
  if ((is_asked || has_agreed) && button(is_asked ? "Decline" : "Withdraw", size))
    game.send(net::Answer{offer.what, false});
}

}  // namespace

void draw_occupant(const OnlineGame& game, int player) {
  const net::SeatState& seat = game.state().seats[player];
  if (!seat.name && !seat.ai) return right_label("Yet to come", kFaintText);
  const std::string name = shortened(net::name_at(game.state(), player), scaled(120));
  const bool is_own = player == game.seat();
  if (is_own && seat.name->empty()) return right_label("You");
  const bool is_unknown = !game.trouble().empty();
  right_label(is_own                         ? name + " (you)"
              : seat.connected || is_unknown ? name
                                             : name + " (away)",
              seat.connected && !is_unknown ? kText : kFaintText);
}

bool draw_online_main_button(GameModel& model, ImVec2 size) {
  OnlineGame& game = *model.online();
  const net::State& state = game.state();
  if (model.is_live() && model.game().undone > 0) {
    if (primary_button("Back to the game", size)) model.go_to(model.game().turns.size());
  } else if (model.is_live()) {
    if (model.can_act()) return false;
    static_cast<void>(button_if(false, game.seat() ? "Waiting…" : "Watching", size));
  } else if (!model.game().standing.result) {
    return false;
  } else if (state.rematch) {
    if (primary_button("Go to the rematch", size)) game.goes_to_rematch = true;
  } else if (game.seat() && !state.offer) {
    if (primary_button("Rematch", size)) model.rematch();
    tooltip("From the same start, with sides changed");
  }
  return true;
}

void draw_offers(App& app) {
  OnlineGame& game = *app.game_model().online();
  if (game.state().offer) return draw_open_offer(game);
  const ImVec2 size{share_of_line(2), 0};
  if (button_if(app.game_model().can_resign(), "Offer a draw", size))
    game.send(net::Offer{net::Proposal::Draw});
  ImGui::SameLine();
  if (button("Invite…", size)) app.ask(InvitationDialog{});
  tooltip("The links to this game");
}

bool ChatPanel::draw_tabs(OnlineGame& game) {
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {scaled(12), scaled(3)});
  if (option_button("Turns", !game.shows_chat)) game.shows_chat = false;
  ImGui::SameLine(0, scaled(3));
  const std::string chat =
      game.unread > 0 ? fmt::format("Chat ({})###Chat", game.unread) : "Chat###Chat";
  if (option_button(chat.c_str(), game.shows_chat)) game.shows_chat = true;
  if (game.state().watchers > 0)
    right_label(fmt::format("{} watching", game.state().watchers), kFaintText);
  ImGui::PopStyleVar();
  return game.shows_chat;
}

void ChatPanel::draw(OnlineGame& game, const Preferences& preferences, float height) {
  game.unread = 0;
  const float field = game.seat() ? ImGui::GetFrameHeightWithSpacing() : 0;
  ImGui::BeginChild("chat", {0, std::max(height - field, scaled(20))}, true);
  for (const net::Said& said : game.chat()) {
    cell_icon(player_color(said.seat), preferences);
    paragraph((said.name.empty() ? "" : printable(said.name) + ": ") + printable(said.text));
  }
  if (game.chat().empty()) label("Nobody has said anything yet.", kFaintText);
  if (std::exchange(shown_serial_, game.chat_serial()) != game.chat_serial()) frames_to_follow_ = 2;
  if (frames_to_follow_ > 0) {
    --frames_to_follow_;
    ImGui::SetScrollHereY(1);
    Window::wake();
  }
  ImGui::EndChild();
  if (!game.seat()) return;
  const bool entered = remark_.draw("##remark", share_of_line(1), "Say something");
  note_item("Say something");
  if (!entered || trimmed(remark_.text()).empty()) return;
  // What cannot go stays in the field.
  if (game.send(net::Say{std::string(trimmed(remark_.text()))})) remark_.set("");
  ImGui::SetKeyboardFocusHere(-1);
}

}  // namespace golad::viewer
