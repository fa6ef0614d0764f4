#include "viewer/online/panels/online_panel.h"

#include <fmt/core.h>

#include "core/io/text.h"
#include "net/client/replica.h"
#include "viewer/ui/panels/cell_shapes.h"
#include "viewer/ui/panels/layout_file.h"
#include "viewer/ui/panels/window.h"

namespace golad::viewer {
namespace {

std::string chat_text(const OnlineSession& game) {
  return game.unread > 0 ? fmt::format("Chat ({})###Chat", game.unread) : "Chat###Chat";
}

/// A name that a person has chosen stays as it is.
std::string shown_name(const net::State& state, int seat) {
  const std::string name = net::name_at(state, seat);
  return name == state.seats[seat].name ? name : tr_player(name);
}

/// What the people at a game should know of their part in it, and what its host can do about seats.
void draw_standing_notes(OnlineSession& game) {
  const net::State& state = game.state();
  if (!game.seat() && state.to_move) {
    paragraph(tr(net::kOnlyWatching));
    note_item("Only watching");
  }
  if (state.clock_held == net::held::kForPlayers)
    paragraph(tr_message(net::describe_held_clock(state, 0)), kFaintText);
  for (int seat = 0; seat < std::ssize(state.seats); ++seat) {
    if (!game.can_free(seat)) continue;
    const std::string title = fmt::format("Free {}'s seat", name_of(player_color(seat)));
    if (button(title.c_str(), {share_of_line(1), 0})) game.send(net::FreeSeat{seat});
    tooltip(tr(
        "Its player has left without making a turn. Their link then no longer works,\nand the game "
        "is listed again."));
  }
}

}  // namespace

void OnlinePanel::draw_seat(int player) {
  const net::SeatState& seat = session_.state().seats[player];
  if (!seat.name && !seat.ai) return right_label(tr("Yet to come"), kFaintText);
  const std::string name = shortened(shown_name(session_.state(), player), scaled(120));
  const bool is_own = player == session_.seat();
  if (is_own && seat.name->empty()) return right_label(tr("You"));
  const bool is_unknown = !session_.trouble().empty();
  right_label(is_own                         ? tr("{} (you)", name)
              : seat.connected || is_unknown ? name
                                             : tr("{} (away)", name),
              seat.connected && !is_unknown ? kText : kFaintText);
}

std::string OnlinePanel::seat_name(int player) const {
  const net::SeatState& seat = session_.state().seats[player];
  if (player == session_.seat()) return tr("You");
  if (!seat.name && !seat.ai) return tr("Yet to come");
  const std::string name = shown_name(session_.state(), player);
  return seat.connected || !session_.trouble().empty() ? name : tr("{} (away)", name);
}

void OnlinePanel::draw_notes() {
  GamePanel::draw_notes();
  draw_standing_notes(session_);
}

std::string OnlinePanel::offer_text() const {
  const net::State& state = session_.state();
  if (!state.offer) return "";
  if (state.offer->agreed.front() != session_.seat()) return net::describe_offer(state);
  if (state.offer->what == net::Proposal::Undo)
    return "You have asked to take back your " + net::describe_undo(state) + '.';
  return state.offer->what == net::Proposal::Draw ? "Your offer of a draw is open."
                                                  : "Your offer of a rematch is open.";
}

void OnlinePanel::draw_session_buttons() {
  if (!is_compact()) draw_standing_notes(session_);
  command_row(commands_, {CommandId::OfferDraw, CommandId::Invite});
}

std::string OnlinePanel::chat_label() const { return chat_text(session_); }

void OnlinePanel::draw_chat(bool shows) {
  // The notice of a remark would cover the remark itself.
  if (shows && session_.unread > 0 && !model_.inbox().error()) model_.inbox().dismiss();
  chat_.show(session_, shows);
  if (shows) chat_.draw(session_, model_.preferences(), ImGui::GetContentRegionAvail().y);
}

void OnlinePanel::draw_list() {
  if (!chat_.draw_tabs(session_)) return GamePanel::draw_list();
  chat_.draw(session_, model_.preferences(), list_height());
}

bool ChatPanel::draw_tabs(OnlineSession& game) {
  const FramePadding padding(scaled(12), scaled(3));
  if (option_button("Turns", !game.shows_chat)) game.shows_chat = false;
  ImGui::SameLine(0, scaled(3));
  if (lit_button(chat_text(game).c_str(), game.shows_chat || game.unread > 0))
    wants_focus_ = game.shows_chat = true;
  if (game.state().watchers > 0) right_label(tr("{} watching", game.state().watchers), kFaintText);
  return game.shows_chat;
}

void ChatPanel::show(OnlineSession& game, bool shows) {
  if (!std::exchange(game.shows_chat, shows) && shows) wants_focus_ = true;
}

void ChatPanel::draw(OnlineSession& game, const Preferences& preferences, float height) {
  game.unread = 0;
  const float field = game.seat() ? ImGui::GetFrameHeightWithSpacing() : 0;
  ImGui::BeginChild("chat", {0, std::max(height - field, scaled(20))}, true);
  for (const net::Said& said : game.chat()) {
    cell_icon(player_color(said.seat), preferences);
    paragraph((said.name.empty() ? "" : printable(said.name) + ": ") + printable(said.text));
    note_item("Said: " + printable(said.text));
  }
  if (game.chat().empty()) label(tr("Nobody has said anything yet."), kFaintText);
  const std::pair shown(game.chat_serial(), height);
  if (std::exchange(shown_, shown) != shown) frames_to_follow_ = 2;
  if (frames_to_follow_ > 0) {
    --frames_to_follow_;
    ImGui::SetScrollHereY(1);
    Window::wake();
  }
  ImGui::EndChild();
  if (!game.seat()) return;
  if (std::exchange(wants_focus_, false)) ImGui::SetKeyboardFocusHere();
  const bool entered = remark_.draw("##Chat message", share_of_line(1), "Say something");
  note_item("Say something");
  if (!entered) return;
  // The field keeps the keyboard, or a second Enter would end the turn.
  ImGui::SetKeyboardFocusHere(-1);
  if (trimmed(remark_.text()).empty()) return;
  // What cannot go stays in the field.
  if (game.send(net::Say{std::string(trimmed(remark_.text()))})) remark_.set("");
}

}  // namespace golad::viewer
