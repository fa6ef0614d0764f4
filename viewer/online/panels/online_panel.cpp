#include "viewer/online/panels/online_panel.h"

#include <fmt/core.h>

#include "core/io/text.h"
#include "net/client/replica.h"
#include "viewer/ui/panels/cell_shapes.h"
#include "viewer/ui/panels/layout_file.h"
#include "viewer/ui/panels/window.h"

namespace golad::viewer {
namespace {

void draw_open_offer(const OnlineSession& game) {
  const net::OpenOffer offer = *game.state().offer;
  const bool is_asked = net::is_asked(game.state(), game.seat());
  constexpr std::array kWaits{"Your offer of a draw is open.", "You have asked to undo.",
                              "Your offer of a rematch is open."};
  paragraph(offer.agreed.front() == game.seat() ? kWaits[static_cast<int>(offer.what)]
                                                : net::describe_offer(game.state()),
            is_asked ? kWarning : kFaintText);
}

/// What the people at a game should know of their part in it, and what its host can do about seats.
void draw_standing_notes(OnlineSession& game) {
  const net::State& state = game.state();
  if (!game.seat() && state.to_move) {
    paragraph(net::kOnlyWatching);
    note_item("Only watching");
  }
  if (state.clock_held == net::held::kForPlayers)
    paragraph(net::describe_held_clock(state, 0), kFaintText);
  for (int seat = 0; seat < std::ssize(state.seats); ++seat) {
    if (!game.can_free(seat)) continue;
    const std::string title = fmt::format("Free {}'s seat", name_of(player_color(seat)));
    if (button(title.c_str(), {share_of_line(1), 0})) game.send(net::FreeSeat{seat});
    tooltip(
        "Its player has left without making a turn. Their link then no longer works,\nand the game "
        "is listed again.");
  }
}

}  // namespace

void OnlinePanel::draw_seat(int player) {
  const net::SeatState& seat = session_.state().seats[player];
  if (!seat.name && !seat.ai) return right_label("Yet to come", kFaintText);
  const std::string name = shortened(net::name_at(session_.state(), player), scaled(120));
  const bool is_own = player == session_.seat();
  if (is_own && seat.name->empty()) return right_label("You");
  const bool is_unknown = !session_.trouble().empty();
  right_label(is_own                         ? name + " (you)"
              : seat.connected || is_unknown ? name
                                             : name + " (away)",
              seat.connected && !is_unknown ? kText : kFaintText);
}

void OnlinePanel::draw_below_buttons() {
  using enum CommandId;
  draw_standing_notes(session_);
  if (session_.state().offer) draw_open_offer(session_);
  command_row(commands_, {AcceptOffer, DeclineOffer, OfferDraw, Invite});
}

void OnlinePanel::draw_list() {
  if (!ChatPanel::draw_tabs(session_)) return GamePanel::draw_list();
  chat_.draw(session_, model_.preferences(), list_height(160));
}

bool ChatPanel::draw_tabs(OnlineSession& game) {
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

void ChatPanel::draw(OnlineSession& game, const Preferences& preferences, float height) {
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
