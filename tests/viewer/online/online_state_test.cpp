// The viewer without its window, as a host and as a guest, over real sockets on loopback.

#include "net/client/replica.h"
#include "tests/support/games.h"
#include "tests/viewer/with_app.h"

namespace golad::viewer {
namespace {

Record still_blocks() {
  Settings settings = settings_on("AA..BB/AA..BB");
  settings.repetition_draws = false;
  return {settings, {}, {}, {}, {}};
}

OnlineSession& online(GameModel& model) { return dynamic_cast<OnlineSession&>(model.session()); }

/// `app` hosts.
class Online : public WithApp {
 protected:
  Online() {
    app->preferences().venue = Venue::ThisMachine;
    app->preferences().name = "Ann";
    const auto connect = [this](const net::Address& address, double delay,
                                net::Transport::Listener listener) {
      listener.received = [this, pass_on = listener.received](std::string text) {
        // As if this side's backend had stepped wrongly.
        if (mentions(text, R"("turn":"kill 4,0")") && lies-- > 0)
          text.replace(text.find("kill 4,0"), 8, "pass");
        pass_on(std::move(text));
      };
      return net::connect_socket(address, delay, std::move(listener));
    };
    const BackendOptions backend{Backend::Reference, 1, {}};
    guest.emplace(
        Services{backend, backend, [] {}, guests_folder.path(), guests_folder.path(), connect});
    guest->preferences().animate = false;
    guest->game_model().camera().set_area({}, {800, 800});
  }

  void wait_for_both(const std::function<bool()>& condition) {
    wait_until([&] {
      guest->update();
      return guest->settled() && condition();
    });
  }

  void host_and_join(const Record& game = still_blocks()) {
    app->host(game);
    wait_until([&] { return app->screen() == Screen::Game; });
    EXPECT_TRUE(std::holds_alternative<InvitationDialog>(app->dialog()));
    app->ask();
    net::Link link = online(red()).ticket().link;
    link.secret = online(red()).ticket().secrets.at(1);
    guest->paste(to_string(link) + '\n');
    wait_for_both([&] { return guest->screen() == Screen::Game; });
  }

  void wait_for_turns(std::size_t turns) {
    wait_for_both([&] { return red().game().played == turns && blue().game().played == turns; });
  }

  GameModel& red() { return app->game_model(); }
  GameModel& blue() { return guest->game_model(); }

  TempFolder guests_folder;
  std::atomic<int> lies = 0;
  std::optional<App> guest;
};

TEST_F(Online, EachSideActsOnlyInItsOwnTurnAndHasNoAdviceUntilTheEnd) {
  host_and_join();
  blue().click({0, 0});
  blue().session().end_turn();
  red().hint();
  red().click({4, 0});
  wait_for_turns(0);
  EXPECT_TRUE(blue().game().staged.empty());
  EXPECT_EQ(guest->state_of(CommandId::EndTurn).label, "Waiting…");
  EXPECT_FALSE(red().ai_threads().hint || red().ai_threads().chances || red().is_solvable());
  red().session().end_turn();
  red().session().end_turn();
  wait_for_turns(1);
  EXPECT_EQ(blue().game().turns.at(0).second, "kill 4,0");
  EXPECT_TRUE(blue().can_act() && !red().can_act());
  red().session().resign();
  wait_for_turns(2);
  EXPECT_EQ(blue().game().standing.result->winner, Cell::Blue);
  EXPECT_TRUE(blue().narration().starts_with("Red: resign. Blue wins"));
  EXPECT_EQ(red().prompt(), "The game ended with a resignation.");
  red().review();
  wait_for_both([&] { return red().ai_threads().review && red().ai_threads().chances; });

  // The finished game opens again with no server.
  const Standing end = red().game().standing;
  restart();
  EXPECT_EQ(app->entry_to_resume(), nullptr);
  const LibraryEntry entry = app->library().entries().at(0);
  EXPECT_EQ(entry.card.title + ": " + entry.card.status,
            "You v Blue: 6 × 2, blue wins after 2 turns");
  app->resume(entry);
  wait_until([&] { return red().ai_threads().review.has_value(); });
  EXPECT_EQ(red().game().standing, end);
  EXPECT_EQ(red().session_as<OnlineSession>(), nullptr);
}

TEST_F(Online, AStrikeNeedsNoHintsAndTheTurnIsSentWithIt) {
  Record record;
  record.settings.size = {64, 64};
  record.settings.actions_per_turn = 6;
  host_and_join(record);
  ASSERT_FALSE(red().can_hint());
  const Point mark = red().strikes().survey().marks.at(0);
  blue().click(mark);
  red().click(mark);
  red().session().end_turn();
  wait_for_turns(1);
  EXPECT_EQ(blue().game().recent.at(0).actions,
            find_strike(StrikeField(Game(record.settings)), mark, 6).actions);
  EXPECT_TRUE(blue().game().staged.empty());
}

TEST_F(Online, AHostMayAllowHints) {
  app->host_choices.hints = true;
  host_and_join();
  red().hint();
  wait_for_both([&] { return red().ai_threads().hint && blue().ai_threads().chances; });
}

TEST_F(Online, UndoAsksTheOtherAndARematchChangesSides) {
  host_and_join();
  red().session().end_turn();
  wait_for_turns(1);
  red().session().undo();
  wait_for_both([&] { return online(red()).state().offer && online(blue()).state().offer; });
  EXPECT_EQ(red().game().played, 1U);
  net::State asked = online(blue()).state();
  EXPECT_EQ(describe_offer(asked), "Ann asks to take back their last turn.");
  asked.to_move = 0;
  EXPECT_EQ(describe_offer(asked), "Ann asks to take back their last turn, and the one after it.");
  EXPECT_EQ(app->state_of(CommandId::DeclineOffer).label, "Withdraw");
  EXPECT_FALSE(app->state_of(CommandId::AcceptOffer).is_offered);
  guest->run(CommandId::AcceptOffer);
  wait_for_turns(0);
  EXPECT_EQ(red().game().undone, 0U);
  blue().session().resign();
  wait_for_turns(1);
  red().session().play_again();
  blue().session().play_again();
  wait_for_turns(0);
  EXPECT_TRUE(guest->game_model().can_act());
  const Ticket& ticket = online(red()).ticket();
  EXPECT_EQ(ticket.secrets.at(1), ticket.link.secret);
}

TEST_F(Online, AHostWhoQuitsResumesFromTheStartScreenAndTheGuestComesBackWithAHalfMadeTurn) {
  host_and_join();
  red().session().end_turn();
  wait_for_turns(1);
  blue().click({0, 0});
  restart();
  wait_for_both([&] { return !online(blue()).trouble().empty(); });
  ASSERT_EQ(app->library().entries().size(), 1U);
  EXPECT_EQ(app->library().entries()[0].card.title, "You v Blue");
  EXPECT_EQ(std::filesystem::status(folder / "links").permissions(),
            std::filesystem::perms::owner_all);
  app->run(CommandId::Resume);
  wait_for_both([&] { return app->screen() == Screen::Game && online(blue()).trouble().empty(); });
  blue().session().end_turn();
  wait_for_turns(2);
  EXPECT_EQ(red().game().turns.at(1).second, "kill 0,0");
  EXPECT_EQ(online(blue()).state().seats[0].name, "Ann");
}

TEST_F(Online, ASideWhoseBoardDiffersSaysSoAndLoadsTheGameAgain) {
  host_and_join(Record{settings_on("AA..BBB./AA....../........"), {}, {}, {}, {}});
  lies = 1;
  red().click({4, 0});
  red().session().end_turn();
  wait_for_both([&] { return blue().game().game_number == 2; });
  EXPECT_TRUE(mentions(guest->inbox().message(), "differed from the server's"));
  EXPECT_EQ(blue().game().standing, red().game().standing);
}

TEST_F(Online, ANamedServersOpenGamesAreListedAndTheHostKeepsTheirOwnSeat) {
  const net::Server server({guests_folder / "served"});
  app->preferences().venue = Venue::Server;
  app->preferences().server = to_string(server.address());
  app->host_choices.is_public = true;
  app->play_a_friend({.side = QuickGame::Side::Blue, .is_conquest = true, .clock = 1});
  wait_until([&] { return app->screen() == Screen::Game; });
  guest->lobby().enter(app->preferences().server);
  wait_for_both([&] { return guest->lobby().open_games().has_value(); });
  EXPECT_EQ(guest->lobby().open_games()->at(0).host, "Ann");
  const std::string game = guest->lobby().open_games()->at(0).game;
  EXPECT_FALSE(guest->lobby().open_games()->at(0).is_own);
  app->lobby().enter(app->preferences().server);
  wait_for_both([&] { return app->lobby().open_games().has_value(); });
  EXPECT_TRUE(app->lobby().open_games()->at(0).is_own);

  // A name that is too long takes no seat, and lists no game.
  guest->preferences().name = std::string(net::kLongestName + 1, 'x');
  guest->preferences().venue = Venue::Server;
  guest->preferences().server = app->preferences().server;
  guest->lobby().sit(game);
  EXPECT_EQ(guest->lobby().waiting(), "");
  guest->host(still_blocks());
  EXPECT_EQ(guest->lobby().waiting(), "");
  EXPECT_TRUE(mentions(guest->inbox().message(), "40 characters"));
  guest->inbox().dismiss();
  guest->preferences().name = "Bob";
  guest->lobby().sit(game);
  wait_for_both([&] { return guest->screen() == Screen::Game; });
  EXPECT_EQ(online(guest->game_model()).seat(), 0);
  wait_for_both([&] { return app->game_model().session().milliseconds_left(0) < 180'000; });
  EXPECT_TRUE(mentions(app->inbox().message(), "the clocks have started"));

  // A guest whose seat is freed loses the link to it, and may sit again.
  guest->play_each_other();
  wait_for_both([&] { return online(red()).state().seats[0].can_be_freed; });
  online(red()).send(net::FreeSeat{0});
  wait_for_both([&] { return !online(red()).state().seats[0].name; });
  EXPECT_EQ(online(red()).ticket().secrets.at(0), "");
  guest->lobby().sit(game);
  wait_for_both([&] { return guest->inbox().error() != nullptr; });
  EXPECT_TRUE(mentions(guest->inbox().message(), "freed"));
  guest->inbox().dismiss();
  guest->lobby().sit(game);
  wait_for_both([&] { return online(red()).state().seats[0].connected; });
  guest.reset();
  wait_until([&] { return bool{mentions(red().prompt(), "their clock is running")}; });
  app.reset();
}

TEST_F(Online, ALinkThatLeadsNowhereLeavesTheOpenGameAsItIs) {
  host_and_join();
  net::Link link = online(red()).ticket().link;
  link.game = std::string(net::kGameDigits, '0');
  app->paste(to_string(link));
  wait_for_both([&] { return app->inbox().error() != nullptr; });
  EXPECT_EQ(app->inbox().message(), "There is no such game on this server.");
  red().session().end_turn();
  wait_for_turns(1);
  app->play_each_other();
  wait_for_both([&] { return !online(blue()).state().seats[0].connected; });
  EXPECT_TRUE(red().can_act() && !red().session().is_live());
}

TEST(Tickets, OfTheFirstVersionOpenWhole) {
  const Ticket ticket = read_ticket(TextReader(GOLAD_SAMPLES "/ticket-1.link"));
  const std::string secret = "00112233445566778899aabbccddeeff";
  EXPECT_EQ(ticket, (Ticket{{{false, "127.0.0.1", 47'474}, "0123456789abcdef01234567", secret},
                            Venue::ThisNetwork,
                            {secret, "ffeeddccbbaa99887766554433221100", ""}}));
  const TempFolder folder;
  save_ticket(folder / "again.link", ticket);
  EXPECT_EQ(read_ticket(TextReader(folder / "again.link")), ticket);
}

TEST(Preferences, KeepANameAndAServerAsTheyWereTyped) {
  const std::string sample = read_file(GOLAD_SAMPLES "/settings-3.txt");
  Preferences preferences;
  read_preferences(TextReader("settings", sample), preferences);
  EXPECT_EQ(preferences.name, "Åse #1 = best");
  EXPECT_EQ(preferences.server, "https://life.example.org/Golad");
  EXPECT_EQ(preferences.venue, Venue::Server);
  std::string again;
  write_preferences(preferences, [&](std::string_view part) { again += part; });
  Preferences second;
  read_preferences(TextReader("settings", again), second);
  EXPECT_EQ(second, preferences);

  read_preferences(TextReader(GOLAD_SAMPLES "/settings-4.txt"), second);
  preferences.lessons_won = 0b101;
  EXPECT_EQ(second, preferences);
}

}  // namespace
}  // namespace golad::viewer
