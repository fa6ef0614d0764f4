// Servers, players and proxies as processes of their own, on loopback.

#include <gtest/gtest.h>

#include <csignal>
#include <nlohmann/json.hpp>
#include <thread>

#include <set>
#include "core/base/random.h"
#include "tests/support/boards.h"
#include "tests/support/system.h"

namespace golad {
namespace {

using nlohmann::json;

class Network : public testing::Test {
 protected:
  void SetUp() override { serve(); }

  /// On the same port as before, if there was one.
  void serve() {
    server.emplace(golad_with({"serve", "--port", port, "--data", folder / "games", "--json"}));
    ASSERT_TRUE(eventually([&] { return server->out().ends_with('\n'); })) << server->err();
    const json said = json::parse(server->out());
    address = said.at("address");
    port = said.at("port").dump();
  }

  static json json_of(const Outcome& outcome) {
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return json::parse(outcome.out);
  }
  static json golad(const Arguments& arguments) {
    return json_of(run_program(golad_with(arguments + Arguments{"--json"})));
  }
  /// As a user whose state folder is the test's.
  [[nodiscard]] json golad_at_home(const Arguments& arguments) const {
    return json_of(run_program(Arguments{"env", "XDG_STATE_HOME=" + folder.path()} +
                               golad_with(arguments + Arguments{"--json"})));
  }

  void host(const Arguments& arguments) {
    const json links = golad_at_home(Arguments{"host", address} + arguments);
    seats.clear();
    for (const json& link : links.at("seats")) seats.push_back(link.is_null() ? "" : link);
    watch = links.at("watch");
  }

  /// Starts socat in front of the server, and gives its port.
  std::string start_proxy(const std::string& kind, const std::string& own_port,
                          const std::string& options) {
    proxy.emplace(Arguments{"socat", "-d", "-d",
                            kind + ':' + own_port + ",bind=127.0.0.1,reuseaddr" + options,
                            "TCP:127.0.0.1:" + port});
    const std::string before_port = "listening on AF=2 127.0.0.1:";
    EXPECT_TRUE(eventually([&] { return bool{mentions(proxy->err(), before_port)}; }))
        << proxy->err();
    const std::string log = proxy->err();
    return std::to_string(std::stoi(log.substr(log.find(before_port) + before_port.size())));
  }

  [[nodiscard]] std::string at(const std::string& other_address, const std::string& link) const {
    return other_address + link.substr(address.size());
  }

  /// Returns soon after the game has got further, at a moment that `random` chooses.
  void let_play_on(Random& random) {
    const json before = golad({"play", watch});
    ASSERT_TRUE(eventually([&] {
      const json now = golad({"play", watch});
      return now.at("turns") > before.at("turns") || now.at("result") != "ongoing";
    }));
    std::this_thread::sleep_for(std::chrono::microseconds(random.between(0, 30'000)));
  }

  static Arguments ai_at(const std::string& link) {
    return golad_with(
        {"play", link, "--seats", "greedy", "--nodes", "300", "--threads", "1", "--json"});
  }

  /// The AI plays it alike wherever it runs, and for all of its rounds.
  const Arguments long_game{"--preset", "ios", "--size",        "40", "--edges", "wrap",
                            "--seed",   "3",   "--round-limit", "60"};
  [[nodiscard]] json long_game_at_one_machine() const {
    const json end =
        golad(Arguments{"play", "--seats", "greedy,greedy", "--nodes", "300"} + long_game);
    EXPECT_EQ(end.at("turns"), 120);
    return end;
  }

  TempFolder folder;
  std::string port = "0";
  std::string address;
  std::optional<Process> server;
  std::optional<Process> proxy;
  std::vector<std::string> seats;
  std::string watch;
};

TEST_F(Network, AHostWhoNamesNoGameDealsANewEvenStartEachTime) {
  std::set<std::string> boards;
  for (int deal = 0; deal < 2; ++deal) {
    host({});
    const std::string file = folder / (std::to_string(deal) + ".golad");
    boards.insert(golad({"play", watch, "--output", file}).at("checksum"));
    EXPECT_TRUE(mentions(read_file(file), "start even"));
  }
  EXPECT_EQ(boards.size(), 2);
}

TEST_F(Network, AGameByLinksIsTheGameAtOneMachine) {
  const Arguments game{"--preset", "web", "--seed", "5"};
  host(game);
  const auto status = [](const std::string& link, const std::string& moves) {
    return run_program(golad_with({"play", link, "--moves", moves, "--json"})).status;
  };
  EXPECT_EQ(status(seats[0], "kill 3,4"), 2);
  EXPECT_EQ(status(seats[1], "kill 3,5"), 2);
  EXPECT_EQ(status(watch, "kill 3,5"), 2);
  EXPECT_EQ(status(watch + '#' + std::string(32, 'a'), "kill 3,5"), 2);
  const json here = golad(Arguments{"play", "--moves", "kill 3,5"} + game);
  EXPECT_EQ(golad({"play", seats[0], "--moves", "kill 3,5", "--name", "Ann"}), here);
  EXPECT_EQ(golad({"play", watch, "-o", folder / "saved.golad"}), here);
  EXPECT_EQ(golad({"play", folder / "saved.golad"}), here);
  EXPECT_EQ(golad({"play", seats[0], "--moves", "resign"}).at("result"), "blue");

  // Wine passes on no signal but Ctrl-C.
  server->signal(std::getenv("GOLAD_TEST_PROGRAM") != nullptr ? SIGINT : SIGTERM);
  const Outcome end = server->wait();
  EXPECT_EQ(end.status, 0);
  EXPECT_FALSE(mentions(end.out + end.err, watch.substr(watch.rfind('/') + 1)));
  for (const std::string& link : seats) {
    EXPECT_FALSE(mentions(end.out + end.err + read_file(folder / "games/games.sqlite"),
                          link.substr(link.find('#') + 1)));
  }
  const Outcome late = run_program(golad_with({"play", seats[0], "--json"}));
  EXPECT_EQ(late.status, 1);
  EXPECT_TRUE(mentions(late.err, "cannot reach 127.0.0.1"));
}

TEST_F(Network, EveryPresetIsPlayedWithTheServersAiAmongThreeSeats) {
  for (const char* preset : {"ios", "web", "riddles", "grand", "conquest"}) {
    host({"--preset", preset, "--players", "3", "--start", "mirrored", "--seats",
          "beginner,human,greedy", "--round-limit", "2"});
    EXPECT_EQ(seats[0] + seats[2], "");
    const json end = json_of(run_program(ai_at(seats[1])));
    EXPECT_NE(end.at("result"), "ongoing") << preset;
    EXPECT_EQ(golad({"play", watch}), end) << preset;
  }
}

TEST_F(Network, ASavedGameGoesOnAndAStrangerSitsDownAtIt) {
  const json saved = golad({"play", "--moves", "pass", "-o", folder / "begun.golad"});
  host({folder / "begun.golad"});
  EXPECT_TRUE(golad({"games", address}).empty());
  host({folder / "begun.golad", "--public"});
  EXPECT_EQ(golad({"play", seats[0], "--name", "Ann\033[2J"}), saved);
  EXPECT_TRUE(golad_at_home({"games", address}).at(0).at("own"));
  json listed;
  ASSERT_TRUE(eventually([&] {
    return (listed = golad({"games", address}).at(0)).at("host_away");
  }));
  EXPECT_EQ(listed, json({{"link", watch},
                          {"host", "Ann\033[2J"},
                          {"open_seats", 1},
                          {"host_away", true},
                          {"own", false},
                          {"summary", "10 × 10, B3/S23, 2 players, no clock"}}));
  EXPECT_TRUE(mentions(run_program(golad_with({"games", address})).out, "Ann\\x1b[2J"));
  EXPECT_EQ(golad_at_home({"play", watch, "--sit", "--moves", "pass"}).at("turns"), 2);
}

TEST_F(Network, ALinkNeedsNoSchemeAndNoErrorShowsItsSecret) {
  host({});
  const std::string bare = seats[0].substr(std::string("http://").size());
  EXPECT_EQ(golad({"play", bare + ").", "--moves", "pass"}).at("turns"), 1);
  const std::string secret = bare.substr(bare.find('#') + 1, 8);
  for (const Arguments& arguments : {Arguments{"run", seats[0]},
                                     {"run", bare},
                                     {"identify", bare},
                                     {"host", address, seats[0]},
                                     {"games", seats[0]},
                                     {"play", "x.golad", seats[0]},
                                     {"play", "--size", bare},
                                     {seats[0]}}) {
    const Outcome outcome = run_program(golad_with(arguments));
    EXPECT_EQ(outcome.status, 2) << outcome.err;
    EXPECT_FALSE(mentions(outcome.out + outcome.err, secret)) << outcome.err;
  }
  EXPECT_TRUE(mentions(run_program(golad_with({"run", bare})).err, "golad play"));
  EXPECT_TRUE(mentions(run_program(golad_with({"play", watch + '#', "--moves", "pass"})).err,
                       "only watches"));
}

TEST_F(Network, ATerminalNoticesALineThatHasGoneSilent) {
  host({});
  Process blue(ai_at(seats[1]));
  ASSERT_TRUE(eventually([&] {
    return bool{mentions(run_program(Arguments{"sh", "-c", R"(echo quit | "$@")", "sh"} +
                                     golad_with({"play", watch}))
                             .out,
                         "greedy (AI)")};
  }));
  server->signal(SIGSTOP);
  EXPECT_TRUE(eventually([&] { return bool{mentions(blue.err(), "does not answer")}; }));
  server->signal(SIGCONT);
  EXPECT_TRUE(eventually([&] { return bool{mentions(blue.err(), "connected again")}; }));
}

TEST_F(Network, TwoTerminalsChatAndAgreeToADraw) {
  host({});
  const auto type = [](const std::string& link, const std::string& name, const std::string& lines) {
    return run_program(Arguments{"sh", "-c", R"(printf "$0" | "$@")", lines} +
                       golad_with({"play", link, "--name", name}))
        .out;
  };
  EXPECT_TRUE(mentions(type(seats[0], "Ann", R"(hint\npass\nsay hi \033[2J\ndraw\n)"), "help off"));
  const std::string blue = type(seats[1], "Bob", R"(yes\n)");
  EXPECT_TRUE(mentions(blue, "<red, Ann> hi \\x1b[2J"));
  EXPECT_TRUE(mentions(blue, "Ann offers a draw. Type yes or no."));
  EXPECT_TRUE(mentions(blue, "The players agreed to it."));
}

TEST_F(Network, AGameOutlivesItsServerBeingKilledAgainAndAgain) {
  host(long_game);
  Process red(ai_at(seats[0]));
  Process blue(ai_at(seats[1]));
  ASSERT_TRUE(eventually([&] { return golad({"play", watch}).at("turns") > 1; }));
  Random random(1);
  for (int kill = 0; kill < 8; ++kill) {
    let_play_on(random);
    const json acknowledged = golad({"play", watch}).at("turns");
    server->signal(SIGKILL);
    server->wait();
    serve();
    EXPECT_GE(golad({"play", watch}).at("turns"), acknowledged);
  }
  const Outcome reds = red.wait();
  EXPECT_TRUE(mentions(reds.err, "connected again"));
  EXPECT_EQ(json_of(reds), long_game_at_one_machine());
  EXPECT_EQ(json_of(blue.wait()), json_of(reds));
}

TEST_F(Network, APlayerWhoseLineDropsComesBack) {
  if (!is_installed("socat")) GTEST_SKIP() << "needs socat";
  host(long_game);
  const std::string proxy_port = start_proxy("TCP-LISTEN", "0", "");
  Process red(ai_at(at("http://127.0.0.1:" + proxy_port, seats[0])));
  Process blue(ai_at(seats[1]));
  ASSERT_TRUE(eventually([&] { return golad({"play", watch}).at("turns") > 1; }));
  Random random(2);
  for (int drop = 0; drop < 8; ++drop) {
    let_play_on(random);
    proxy->signal(SIGKILL);
    proxy->wait();
    start_proxy("TCP-LISTEN", proxy_port, "");
  }
  const Outcome reds = red.wait();
  EXPECT_TRUE(mentions(reds.err, "connected again"));
  EXPECT_EQ(json_of(reds), long_game_at_one_machine());
}

TEST_F(Network, ASecureLinkNeedsATrustedCertificateForItsName) {
  if (!is_installed("socat")) GTEST_SKIP() << "needs socat";
  if (!is_installed("openssl")) GTEST_SKIP() << "needs openssl";
  host({});
  const std::string certificate = folder / "certificate.pem";
  ASSERT_EQ(run_program({"openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt",
                         "ec_paramgen_curve:prime256v1", "-nodes", "-subj", "/CN=test", "-addext",
                         "subjectAltName=DNS:localhost", "-keyout", folder / "key.pem", "-out",
                         certificate})
                .status,
            0);
  const std::string proxy_port = start_proxy(
      "OPENSSL-LISTEN", "0", ",fork,verify=0,cert=" + certificate + ",key=" + folder / "key.pem");
  const auto play = [&](const std::string& name, const std::string& trusted) {
    return run_program(Arguments{"env", "SSL_CERT_FILE=" + trusted} +
                       golad_with({"play", at("https://" + name + ':' + proxy_port, seats[0]),
                                   "--moves", "pass", "--json"}));
  };
  EXPECT_TRUE(mentions(play("localhost", "/dev/null").err, "certificate is not trusted"));
  EXPECT_TRUE(mentions(play("127.0.0.1", certificate).err, "mismatch"));
  EXPECT_EQ(json_of(play("localhost", certificate)).at("turns"), 1);
}

TEST_F(Network, TheExampleBotFinishesAGame) {
  // The system's Python is the one with the system's packages.
  const std::string python = "/usr/bin/python3";
  if (!is_installed(python)) GTEST_SKIP() << "needs " << python;
  if (mentions(run_program({python, "-c", "import websockets"}).err,
               "No module named 'websockets'"))
    GTEST_SKIP() << "needs python3-websockets";
  host({"--preset", "web", "--seats", "human,greedy", "--round-limit", "30"});
  const Outcome bot = run_program({python, GOLAD_SAMPLES "/../../examples/bot/bot.py", seats[0]});
  const json end = golad({"play", watch});
  EXPECT_NE(end.at("result"), "ongoing") << bot.err;
  EXPECT_EQ(bot.out, end.at("result").get<std::string>() + '\n');
}

}  // namespace
}  // namespace golad
