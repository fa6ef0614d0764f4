#include <fmt/core.h>

#include "cli/commands/play/play.h"
#include "cli/commands/play/terminal_board.h"
#include "cli/commands/play/terminal_view.h"
#include "cli/output/terminal.h"
#include "core/game/gestures/gestures.h"
#include "core/io/input_lines.h"
#include "core/io/text.h"
#include "core/platform/console.h"
#include "net/client/replica.h"

namespace golad::cli {
namespace {

constexpr std::string_view kRemoteHelp = R"(  say TEXT, who        chat, and see who is here
  draw, undo, rematch  offer that, or agree to it; yes and no answer any offer
  free COLOR           as the host of a public game, open a seat whose player has left
  resign, help, quit   the game waits for you after quit, but its clock does not
)";

class RemoteSession {
 public:
  RemoteSession(RemoteGame& remote, const ai::ThinkRequest& request)
      : remote_(remote), view_(remote.game(), request, kRemoteHelp) {
    remote_.listen(
        [this](const net::Reply& reply, const net::State& before) { report(reply, before); });
  }
  RemoteSession(const RemoteSession&) = delete;
  RemoteSession& operator=(const RemoteSession&) = delete;
  ~RemoteSession() { remote_.listen({}); }

  bool run() {
    view_.print_help();
    view_.show();
    list_players();
    if (!remote_.seat()) say(std::string(net::kOnlyWatching));
    report_clocks({});
    if (!state().clock_held && state().clock_starts_in) say("The clocks are running.");
    for (const net::Said& said : remote_.chat()) print_remark(said);
    if (state().offer) print_offer();
    if (state().rematch) fmt::print("There is a rematch; type rematch to go to it.\n");
    for (std::string line;;) {
      prompt();
      const auto is_done = [&] { return goes_to_rematch_ || (remote_.is_over() && !is_person_); };
      remote_.wait_until([&] { return is_done() || has_input_ready(); });
      if (is_done() || !read_input_line(line)) break;
      is_at_prompt_ = false;
      try {
        if (!obey(line)) break;
      } catch (const Interrupted&) {
        throw;
      } catch (const std::runtime_error& error) {
        print_refusal(error);
      }
    }
    leave_prompt();
    return goes_to_rematch_;
  }

 private:
  [[nodiscard]] const net::State& state() const { return remote_.state(); }

  [[nodiscard]] int seat_named(std::string_view color) const {
    for (int seat = 0; seat < std::ssize(state().seats); ++seat) {
      if (lowercase(trimmed(color)) == name_of(player_color(seat))) return seat;
    }
    throw BadInput("name the seat by its color, as in: free blue");
  }

  /// False once the player wants to stop.
  bool obey(std::string_view text) {
    const TypedLine line(text);
    const auto* proposal = std::ranges::find(net::kProposalNames, line.word);
    if (line.quits()) return false;
    if ((line.word == "hint" || line.word == "review") && !state().hints && !remote_.is_over())
      throw BadInput("the host has turned the AI's help off until the game is over");
    if (line.word == "who") {
      list_players();
    } else if (line.word == "say") {
      remote_.ask(net::Say{std::string(line.rest)});
    } else if (line.word == "free") {
      remote_.ask(net::FreeSeat{seat_named(line.rest)});
      say("The seat is open again.");
    } else if (line.word == "rematch" && state().rematch) {
      goes_to_rematch_ = true;
    } else if (proposal != net::kProposalNames.end()) {
      remote_.ask(net::Offer{static_cast<net::Proposal>(proposal - net::kProposalNames.begin())});
    } else if (line.word == "yes" || line.word == "no") {
      if (!state().offer) throw BadInput("there is no offer to answer");
      remote_.ask(net::Answer{state().offer->what, line.word == "yes"});
    } else if (!view_.obey(line)) {
      // A pipe's turns come before their time.
      if (!is_person_ && remote_.seat() && line.word != "resign")
        remote_.wait_until([&] { return remote_.is_my_turn() || remote_.is_over(); });
      remote_.play(parse_gestures(remote_.game(), text));
    }
    return true;
  }

  void report(const net::Reply& reply, const net::State& before) {
    const bool was_at_prompt = is_at_prompt_;
    if (const auto* said = std::get_if<net::Said>(&reply)) print_remark(*said);
    report_presence(before);
    report_clocks(before);
    if (state().revision != before.revision) report_turns(reply);
    if (state().offer && state().offer != before.offer) print_offer();
    if (state().rematch != before.rematch) {
      goes_to_rematch_ = true;
    } else if (before.offer && !state().offer && state().revision == before.revision) {
      say("The offer is off.");
    }
    if (was_at_prompt && !is_at_prompt_) prompt();
  }

  void report_presence(const net::State& before) {
    for (int seat = 0; seat < std::ssize(state().seats); ++seat) {
      const bool is_here = state().seats[seat].connected;
      if (is_here != before.seats[seat].connected)
        say(net::name_at(state(), seat) + (is_here ? " is here." : " has gone."));
    }
  }

  void report_clocks(const net::State& before) {
    if (state().clock_held == before.clock_held) return;
    const std::string news =
        net::describe_held_clock(state(), 0).append(net::news_of_clocks(before, state()));
    if (!news.empty()) say(news);
  }

  void report_turns(const net::Reply& reply) {
    leave_prompt();
    const Game& game = remote_.game();
    if (const auto* played = std::get_if<net::Played>(&reply)) {
      fmt::print("\n{} plays {}.\n", net::name_at(state(), played->seat),
                 describe_turn(game.turns().back(), game.settings()));
    }
    if (std::holds_alternative<net::Undone>(reply)) fmt::print("\nThe turn is taken back.\n");
    view_.show_after(game.turns().empty() ? Turn{} : game.turns().back());
    // The bell, for whoever is in another window.
    if (remote_.is_my_turn() && is_terminal(StandardStream::Output)) fmt::print("\a");
  }

  void list_players() {
    for (int seat = 0; seat < std::ssize(state().seats); ++seat) {
      const net::SeatState& player = state().seats[seat];
      fmt::print("{:<7}{}\n", name_of(player_color(seat)),
                 seat == remote_.seat() ? "you"
                 : !player.name && !player.ai
                     ? "has yet to come"
                     : net::name_at(state(), seat) + (player.connected ? "" : ", away"));
    }
    if (state().watchers > 0) fmt::print("{} watching.\n", state().watchers);
  }

  void print_remark(const net::Said& said) {
    say(fmt::format("<{}{}> {}", name_of(player_color(said.seat)),
                    said.name.empty() ? "" : ", " + printable(said.name), printable(said.text)));
  }

  void print_offer() {
    say(net::describe_offer(state()) +
        (net::is_asked(state(), remote_.seat()) ? " Type yes or no." : ""));
  }

  void say(const std::string& line) {
    leave_prompt();
    fmt::print("{}\n", line);
  }

  void leave_prompt() {
    if (std::exchange(is_at_prompt_, false)) fmt::print("\n");
  }

  void prompt() {
    fmt::print("{}> ", remote_.is_over() ? "review, rematch, save or quit"
                       : remote_.is_my_turn()
                           ? fmt::format("your turn, {}", name_of(player_color(*remote_.seat())))
                       : remote_.seat() ? "waiting"
                                        : "watching");
    is_at_prompt_ = true;
    flush_output();
  }

  RemoteGame& remote_;
  TerminalView view_;
  const bool is_person_ = is_terminal(StandardStream::Input);
  bool is_at_prompt_ = false;
  bool goes_to_rematch_ = false;
};

}  // namespace

bool play_in_terminal(RemoteGame& remote, const ai::ThinkRequest& request) {
  return RemoteSession(remote, request).run();
}

}  // namespace golad::cli
