#include "viewer/app/state/addresses.h"

#include <algorithm>
#include "core/io/value_parsers.h"
#include "core/puzzle/link.h"
#include "viewer/game/state/puzzle_session.h"
#include "viewer/game/state/tutorial.h"

namespace golad::viewer {
namespace {

std::string address_of(const OnlineSession& game, const std::string& site) {
  const std::string link = to_string(game.ticket().link);
  // A host may send the address to a friend, so theirs holds no secret.
  if (link.starts_with(site) && game.ticket().secrets.empty()) return link.substr(site.size());
  return game.seat() ? "#seat=" + game.id() : "#watch=" + link;
}

void follow_game_link(App& app, const std::string& link) {
  const net::Link parsed = net::parse_link(link);
  const bool has_sat_there = std::ranges::any_of(
      app.library().entries(),
      [&](const LibraryEntry& entry) { return entry.id.starts_with(parsed.game); });
  const bool lacks_name =
      !parsed.secret.empty() && app.preferences().name.empty() && !has_sat_there;
  lacks_name ? app.ask(JoinDialog{link}) : app.follow_link(link);
}

}  // namespace

std::string address_of(App& app, Screen screen) {
  GameModel& model = app.game_model();
  if (screen == Screen::Setup) return "#custom";
  if (screen == Screen::Compare) return "#compare";
  if (const auto& claim = app.sandbox().board().claim; screen == Screen::Sandbox && claim)
    return "#board=" + claim->id();
  if (screen != Screen::Game || model.game().game_number == 0) return "";
  if (const auto* lesson = model.session_as<LessonSession>())
    return "#lesson=" + std::to_string(lesson->number() + 1);
  if (const auto* session = model.session_as<PuzzleSession>()) {
    const PuzzleSource& source = session->source();
    return source.lesson ? "#lesson=" + std::to_string(*source.lesson + 1)
           : source.game.empty()
               ? std::string(puzzle::kPuzzleAddress) + '=' + std::to_string(source.puzzle.number)
               : "#game=" + source.game;
  }
  if (const auto* online = model.session_as<OnlineSession>())
    return address_of(*online, app.site());
  return "#game=" + model.game().id;
}

void go_to_address(App& app, const std::string& address) {
  app.ask();
  app.lobby().cancel();
  if (address.empty() || address == "#") return app.show(Screen::Start);
  const std::size_t equals = address.find('=');
  const std::string kind = address.substr(0, equals);
  const std::string value = equals != std::string::npos ? address.substr(equals + 1) : "";
  if (kind == "#custom") return app.resume_draft();
  if (kind == "#compare") return app.show(Screen::Compare);
  if (kind == "#board") return app.resume_board(value);
  if (kind == "#game") return app.resume_game(value);
  if (kind == "#seat") return app.resume_seat(value);
  if (address == address_of(app, Screen::Game)) return app.show(Screen::Game);
  if (kind == "#lesson") {
    const auto parse = [&] { return static_cast<int>(parse_count(value, 1, lesson_count())); };
    return open_lesson(app.game_model(), at_place("the address's lesson", parse) - 1, true);
  }
  const std::string link = kind == "#watch" ? value : app.site() + address;
  net::names_game(link) ? follow_game_link(app, link) : app.follow_link(link);
}

}  // namespace golad::viewer
