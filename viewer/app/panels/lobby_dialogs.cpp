#include "viewer/app/panels/lobby_dialogs.h"

#include <algorithm>

#include "core/io/text.h"
#include "core/io/utf8.h"
#include "viewer/app/panels/game_dialogs.h"
#include "viewer/ui/panels/layout_file.h"
#include "viewer/ui/platform/surface.h"

namespace golad::viewer {
namespace {

constexpr float kLobbyIndent = 116;
constexpr std::initializer_list<const char*> kClocks{"None", "3 min + 5 s", "10 min + 10 s",
                                                     "30 min + 30 s"};
constexpr std::initializer_list<const char*> kShortClocks{"None", "3 min", "10 min", "30 min"};

std::string_view who_can_reach(Venue venue) {
  constexpr std::array kTexts{
      "Only programs on this machine can reach the game, and only while GOLAD is open here.",
      "Any machine on your network can reach this one, and whoever has a link can join, without "
      "encryption. The game goes on only while GOLAD is open here.",
      "Whoever has a link and can reach the server can join. The server keeps the game while you "
      "are away.",
  };
  return kTexts[static_cast<int>(venue)];
}

void draw_open_games(Lobby& lobby, const std::vector<Lobby::ListedGame>& games) {
  constexpr float kMostRows = 6;
  if (games.empty()) return paragraph(tr("No game there has an open seat."), kFaintText);
  // An upright window has no room for the summary beside the buttons.
  const float row = ImGui::GetFrameHeightWithSpacing() +
                    (is_upright() ? 2 * ImGui::GetTextLineHeightWithSpacing() : 0);
  const ChildWindow window(
      "games", {0, row * std::min(static_cast<float>(games.size()), is_compact() ? 2 : kMostRows)});
  for (const Lobby::ListedGame& game : games) {
    const ScopedId id(&game);
    const bool sits = primary_button(game.ticket ? "Resume" : "Sit");
    ImGui::SameLine();
    const bool watches = button("Watch");
    ImGui::SameLine();
    const std::string_view mark = game.is_own ? "Yours" : game.is_host_away ? "Host away" : "";
    if (!mark.empty()) {
      label(tr(mark), game.is_own ? kText : kFaintText, Font::Strong);
      ImGui::SameLine();
    }
    const std::string summary = tr_message(printable(game.summary));
    const std::string text = (game.host.empty() ? "" : printable(game.host) + ": ") + summary;
    label(shortened(is_upright() ? printable(game.host) : text, share_of_line(1)));
    tooltip(text + "; " + tr_count(game.open_seats, "{} open seat", "{} open seats"));
    if (is_upright()) paragraph(summary, kFaintText);
    if (sits) lobby.sit(game.game);
    if (watches) lobby.watch(game.game);
  }
}

/// The secret is not shown, so that a shared screen gives no seat away.
void draw_link(App& app, Cell color, const std::string& title, const net::Link& link,
               bool is_wanted) {
  const ImGuiID copied = ImGui::GetID("copied");
  const int own = static_cast<int>(ImGui::GetID(to_string(link).c_str()));
  const bool was_copied = ImGui::GetStateStorage()->GetInt(copied) == own;
  ImGui::AlignTextToFramePadding();
  label(tr(title), color == Cell::Dead ? kText : color_of(color, app.preferences()), Font::Strong);
  ImGui::SameLine(scaled_with_text(kLobbyIndent - 16));
  if (lit_button(((was_copied ? "Copied###" : "Copy###") + title).c_str(), is_wanted,
                 {scaled(84), 0})) {
    app.inbox().to_clipboard = to_string(link);
    ImGui::GetStateStorage()->SetInt(copied, own);
  }
  note_item("Link: " + title);
  ImGui::SameLine();
  label(
      shortened(to_string(net::Link{link.server, link.game}) + (link.secret.empty() ? "" : "#••••"),
                share_of_line(1)),
      kFaintText);
}

}  // namespace

void LobbyDialogs::begin(App& app) {
  name_.set(app.preferences().name);
  server_.set(app.preferences().server);
  if (!std::holds_alternative<JoinDialog>(app.dialog())) return;
  const std::string pasted = peek_at_clipboard();
  link_.set(net::is_game_link(pasted) ? trimmed(pasted) : app.preferences().server);
  app.lobby().forget_open_games();
  is_new_ = true;
}

bool LobbyDialogs::draw_name(App& app) {
  name_.draw("##Your name", form_row("Your name", scaled(kLobbyIndent)),
             "What the others see you as");
  note_item("Your name");
  const std::string_view name = trimmed(name_.text());
  const bool fits = count_characters(name) <= net::kLongestName;
  if (fits) app.preferences().name = name;
  if (!fits) paragraph(tr("A name may have {} characters at most.", net::kLongestName), kWarning);
  return fits;
}

void LobbyDialogs::draw_venue(App& app) {
  Preferences& preferences = app.preferences();
  const float indent = scaled(kLobbyIndent);
  if (!kInBrowser) {
    choice(form_row("Open to", indent, 3), preferences.venue,
           {"This machine", "My network", "A server"});
  }
  if (preferences.venue == Venue::Server) {
    server_.draw("##Server", form_row("Server", indent), "https://life.example.org");
    note_item("Server");
    preferences.server = trimmed(server_.text());
  }
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {scaled(2), scaled(2)});
  form_row("", indent);
  checkbox("Allow hints", app.host_choices.hints);
  tooltip(tr("Otherwise hints and chances are off until the game is over"));
  if (preferences.venue == Venue::Server) {
    if (!is_compact()) ImGui::SameLine(0, scaled(20));
    checkbox("List it for anyone to join", app.host_choices.is_public);
  }
  ImGui::PopStyleVar();
  draw_two_lines(tr(who_can_reach(preferences.venue)), kFaintText);
}

void LobbyDialogs::draw_host(App& app, const HostDialog& dialog, NumberFields& fields,
                             bool entered) {
  heading(tr("Play a friend"));
  std::optional<ScrollingBody> body(std::in_place, scaled(kDialogButtonHeight));
  bool is_valid = true;
  if (!dialog.game) {
    is_valid = draw_quick_choices(app.quick_game, fields, scaled(kLobbyIndent));
    choice(form_row("Clock", scaled(kLobbyIndent), 4), app.quick_game.clock,
           is_compact() ? kShortClocks : kClocks);
  }
  const bool has_name = draw_name(app);
  draw_venue(app);
  body.reset();
  if (!draw_cancel_or(app, "Host", entered) || !has_name || !is_valid) return;
  dialog.game ? app.host(*dialog.game) : app.play_a_friend(app.quick_game);
}

void LobbyDialogs::draw_join(App& app, bool entered) {
  heading(tr("Join a game"));
  if (const std::string link = std::get<JoinDialog>(app.dialog()).link; !link.empty()) {
    if (std::exchange(is_new_, false)) ImGui::SetKeyboardFocusHere();
    const bool has_name = draw_name(app);
    if (draw_cancel_or(app, "Join", entered) && has_name) app.lobby().enter(link);
    return;
  }
  const float width = form_row("Link", scaled(kLobbyIndent));
  if (std::exchange(is_new_, false)) ImGui::SetKeyboardFocusHere();
  link_.draw("##Link", width, "Paste it here");
  note_item("Link");
  const bool has_name = draw_name(app);
  if (const auto& games = app.lobby().open_games(); games && has_name) {
    draw_open_games(app.lobby(), *games);
  } else {
    paragraph(tr("Paste the link that you were sent, or a server's address to see its open games."),
              kFaintText);
  }
  const bool is_typed = !trimmed(link_.text()).empty();
  const bool lists = is_typed && !net::names_game(link_.text());
  if (draw_cancel_or(app, lists ? "List its games###Join" : "Join###Join", entered) && is_typed &&
      has_name)
    app.lobby().enter(link_.text());
}

void draw_invitation(App& app, bool entered) {
  const auto* game = app.game_model().session_as<OnlineSession>();
  if (game == nullptr) return app.ask();
  const Ticket& ticket = game->ticket();
  const net::Address server = app.lobby().address_for_guests(ticket);
  heading(tr("Invite"));
  std::optional<ScrollingBody> body(std::in_place);
  paragraph(
      tr(ticket.secrets.empty() ? "Your own link lets you play on from another machine."
                                : "Send each friend a seat's link. They open it in a browser, "
                                  "or paste it into Join a game."),
      kFaintText);
  for (int seat = 0; seat < std::ssize(game->state().seats); ++seat) {
    const bool is_own = seat == game->seat();
    const std::string secret = is_own                              ? ticket.link.secret
                               : seat < std::ssize(ticket.secrets) ? ticket.secrets[seat]
                                                                   : "";
    if (secret.empty()) continue;
    draw_link(app, player_color(seat),
              capitalized(name_of(player_color(seat))) + (is_own ? " (you)" : ""),
              {server, ticket.link.game, secret}, !game->state().seats[seat].name);
  }
  draw_link(app, Cell::Dead, "To watch", {server, ticket.link.game}, false);
  if (game->state().host && game->state().host == game->seat())
    paragraph(
        tr("A seat that somebody has taken from the server's list gets a new link, which only they "
           "have."),
        kFaintText);
  if (!ticket.secrets.empty()) paragraph(tr(who_can_reach(ticket.venue)), kFaintText);
  body.reset();
  if (button("Close", {scaled(120), 0}) || entered) app.ask();
}

}  // namespace golad::viewer
