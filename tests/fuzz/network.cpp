#include "tests/fuzz/network.h"

#include <stdexcept>

#include "core/io/text.h"
#include "net/client/replica.h"
#include "net/protocol/link.h"
#include "net/protocol/text_link.h"
#include "net/server/opening.h"
#include "tests/fuzz/checks.h"

namespace golad::fuzz {
namespace {

using namespace net;

constexpr const char* kSession =
    R"(0{"type":"create","record":"GOLAD game 2\nsize 6\nplayers 3\nclock 9+1\nend\n","public":true}
0{"type":"turn","revision":0,"turn":"pass"}
0{"type":"offer","what":"undo"}
1{"type":"answer","what":"undo","yes":true}
2{"type":"offer","what":"undo"}
0{"type":"free","seat":1}
2{"type":"say","text":"hi"}
3{"type":"board"}
2{"type":"resign"}
1{"type":"offer","what":"draw"}
0{"type":"offer","what":"draw"}
0{"type":"offer","what":"rematch"}
1{"type":"offer","what":"rematch"}
2{"type":"offer","what":"rematch"})";

void tell_client(std::optional<Game>& game, const std::string& text) {
  const Reply reply = read_reply(text);
  if (const auto* welcome = std::get_if<Welcome>(&reply)) {
    const Record record = record_in(*welcome);
    if (record.settings.size.cells() > 64 * 64 || record.settings.generations_per_turn > 64)
      throw BadInput("too slow to fuzz");
    game.emplace(replay(record, cpu_loader(1)));
  }
  if (game) follow(*game, reply);
  if (const State* state = state_in(reply); state != nullptr && state->offer)
    static_cast<void>(describe_offer(*state));
}

/// Gives all that a watcher is told.
std::vector<std::string> run_room(const std::string& input) {
  constexpr ConnectionId kWatcher = 9;
  std::vector<std::string> told;
  const auto deliver = [&](const Effects& effects) {
    for (const auto& message : effects.messages) {
      if (message.first == kWatcher) told.push_back(*message.second);
    }
  };
  double now = 1;
  NewGame game;
  for (const std::string_view line : split(input, "\n")) {
    const Request request = read_request(line.substr(1));
    ++now;
    if (const auto* create = std::get_if<Create>(&request)) {
      if (lowercase(create->record).find("even") != std::string::npos)
        throw BadInput("too slow to fuzz");
      game = create_room(*create, {.side = 16, .work = 4096}, GameMemory(1e8), [&] { return now; });
      deliver(game.room->receive(kWatcher, Join{}, now));
      for (ConnectionId seat = 0; seat < game.reply.secrets.size(); ++seat)
        deliver(game.room->receive(seat, Join{"", game.reply.secrets[seat].value_or("")}, now));
    } else if (game.room) {
      try {
        deliver(game.room->receive(line[0] & 7, request, now));
      } catch (const Refusal&) {  // NOLINT(bugprone-empty-catch): the room must go on as it was
      } catch (const BadInput& error) {
        throw std::logic_error(std::string("this would close the room: ") + error.what());
      }
      deliver(game.room->ring_alarm(now));
    }
  }
  return told;
}

}  // namespace

void link(const std::string& input) {
  if (holds_text(input)) return static_cast<void>(text_in_link(input).take_line());
  const Link read = parse_link(input);
  require(parse_link(to_string(read)) == read, "a link does not read back");
}

std::vector<std::string> links() {
  return {"http://a.org/#open=x%20=%203%0Abo$2bo$3o%21",
          "https://[::1]:81/a/game/0123456789abcdef01234567?b#00112233445566778899aabbccddeeff"};
}

void requests(const std::string& input) {
  const std::vector told = run_room(input);
  std::optional<Game> game;
  try {
    for (const std::string& text : told) tell_client(game, text);
  } catch (const BadInput& error) {
    if (std::string_view(error.what()) != "too slow to fuzz") throw std::logic_error(error.what());
  }
}

std::vector<std::string> sessions_of_requests() { return {kSession}; }

void replies(const std::string& input) {
  std::optional<Game> game;
  try {
    for (const std::string_view line : split(input, "\n")) tell_client(game, std::string(line));
  } catch (const Failure& failure) {
    throw BadInput(failure.what());
  }
}

std::vector<std::string> sessions_of_replies() {
  std::vector sessions = run_room(kSession);
  sessions.push_back(sessions[0] + '\n' + sessions[4]);
  return sessions;
}

}  // namespace golad::fuzz
