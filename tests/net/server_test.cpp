#include <SQLiteCpp/Database.h>
#include <sys/resource.h>

#include <csignal>
#include <fstream>

#include "net/server/admission.h"
#include "net/server/store.h"
#include "tests/net/with_server.h"

namespace golad::net {
namespace {

constexpr const char* kHello = R"({"type":"hello","protocol":1})";

class Servers : public WithServer {
 protected:
  /// The server's database, as somebody at its machine may open it.
  [[nodiscard]] SQLite::Database database() const {
    return {folder / "games.sqlite", SQLite::OPEN_READWRITE, 5000};
  }

  std::string failure_to_start() {
    try {
      const Server another(options);
      return "";
    } catch (const Failure& failure) {
      return failure.what();
    }
  }

  /// The code with which a join is refused.
  std::string refusal_of(const Link& link) {
    RawSocket socket(server->address());
    socket.greet();
    socket.say(write_request(Join{link.game, link.secret}));
    return std::get<Refused>(read_reply(socket.next_text())).code;
  }
};

TEST_F(Servers, AnswerTheirHealthAndALinksPageOnTheSamePort) {
  options.site = "";
  start();
  EXPECT_TRUE(mentions(get("/game/0123"), "Join a game"));
  EXPECT_TRUE(mentions(get("/health"), R"({"status":"ok")"));
  EXPECT_TRUE(mentions(get("/game/<b>odd"), "text/html"));
  EXPECT_FALSE(mentions(get("/game/<b>odd"), "<b>odd"));
  EXPECT_TRUE(mentions(get("/../games.sqlite"), "404 Not Found"));
}

TEST_F(Servers, ServeTheirSiteBesideALinkTooAndNothingAroundIt) {
  options.site = folder / "site";
  EXPECT_THROW(start(), BadInput);
  std::filesystem::create_directories(*options.site / "v1");
  std::ofstream(*options.site / "index.html") << "first page";
  std::ofstream(*options.site / "v1/main.js") << "a script";
  start();
  for (const char* path : {"/", "/?from=chat", "/game/0123", "/game/0123.", "/game/01%2345)"})
    EXPECT_TRUE(get(path).ends_with("first page") && mentions(get(path), "no-cache")) << path;
  for (const char* path : {"/v1/main.js", "/game/v1/main.js"})
    EXPECT_TRUE(get(path).ends_with("a script") && mentions(get(path), "text/javascript")) << path;
  for (const char* path : {"/v1/../../games.sqlite", "/game/../games.sqlite", "/v1", "/v2/main.js"})
    EXPECT_TRUE(mentions(get(path), "404 Not Found")) << path;
  const std::string game(kGameDigits, 'a');
  EXPECT_TRUE(mentions(get("/game/" + game + "/?x"), "Location: ../" + game + "?x\r\n"));
}

TEST_F(Servers, LetPagesOfOtherOriginsReadTheFilesOfGoladViewAndNoOthers) {
  options.site = folder / "site";
  for (const char* name : {"index.html", "embed.js", "embed-1/embed/engine.wasmz",
                           "viewer-1/main.js", "viewer-1/embed.js"}) {
    std::filesystem::create_directories((*options.site / name).parent_path());
    std::ofstream(*options.site / name) << "content";
  }
  start();
  for (const char* path : {"/embed.js", "/embed.js?v=2", "/embed-1/embed/engine.wasmz"}) {
    EXPECT_TRUE(mentions(get(path), "200 OK")) << path;
    EXPECT_TRUE(mentions(get(path), "Access-Control-Allow-Origin: *\r\n")) << path;
  }
  for (const char* path :
       {"/", "/?embed", "/game/embed", "/viewer-1/main.js", "/viewer-1/embed.js", "/health"}) {
    EXPECT_TRUE(mentions(get(path), "200 OK")) << path;
    EXPECT_FALSE(mentions(get(path), "Access-Control")) << path;
  }
  EXPECT_FALSE(mentions(get("/embed-1/../index.html"), "Access-Control"));
}

TEST_F(Servers, TellAClientOfAnotherVersionSo) {
  RawSocket socket(start());
  ASSERT_EQ(socket.upgrade(), "101");
  socket.say(R"({"type":"list"})");
  EXPECT_TRUE(mentions(socket.read_until("}"), "must be hello"));
  socket.say(R"({"type":"hello","protocol":2})");
  EXPECT_TRUE(mentions(socket.read_until("}"), "speaks protocol 1, and this client 2"));
}

TEST_F(Servers, LetInOnlyPagesOfTheirOwnOrOfANamedOrigin) {
  options.origins = {"https://life.example.org"};
  const Address& address = start();
  const auto status = [&](const std::string& host, const std::string& origin) {
    return RawSocket(address).upgrade("Host: " + host + "\r\nOrigin: " + origin + "\r\n");
  };
  EXPECT_EQ(status("localhost:81", "http://localhost:81"), "101");
  EXPECT_EQ(status("localhost:81", "https://life.example.org"), "101");
  EXPECT_EQ(status("localhost:81", "http://localhost:82"), "403");
  EXPECT_EQ(status("localhost:81", "http://life.example.org"), "403");
  EXPECT_EQ(status("localhost:81", "null"), "403");
  EXPECT_EQ(status("other.example.org", "http://other.example.org"), "403");
  EXPECT_TRUE(Admission({}, false).allows_origin("http://other.example.org", "other.example.org"));
}

TEST_F(Servers, TurnAwayConnectionsPastTheLimitUntilOneLeaves) {
  options.limits.connections = Admission::kConnectionsOfCaller + 2;
  const Address& address = start();
  const std::string proxied = "Host: x\r\nX-Forwarded-For: 192.0.2.7, 192.0.2.1\r\n";
  std::deque<RawSocket> sockets;
  for (int count = 0; count < Admission::kConnectionsOfCaller; ++count)
    ASSERT_EQ(sockets.emplace_back(address).upgrade(proxied), "101");
  EXPECT_EQ(RawSocket(address).upgrade(proxied), "503");
  EXPECT_EQ(sockets.emplace_back(address).upgrade(), "101");
  EXPECT_EQ(sockets.emplace_back(address).upgrade(), "101");
  EXPECT_EQ(RawSocket(address).upgrade(), "503");
  sockets.pop_front();
  EXPECT_TRUE(eventually([&] { return RawSocket(address).upgrade(proxied) == "101"; }));
}

TEST_F(Servers, RefuseAMessageThatIsTooLongByItsHeaderAndAFlood) {
  const Address& address = start();
  RawSocket long_winded(address);
  long_winded.upgrade();
  long_winded.say("{", kLongestRequest + 1);
  EXPECT_TRUE(mentions(long_winded.read_until("\x03\xf1"), "\x88\x02\x03\xf1"));  // close, 1009
  RawSocket flood(address);
  flood.upgrade();
  for (int count = 0; count < 8000; ++count) flood.say(kHello);
  EXPECT_TRUE(mentions(flood.read_until("too many messages"), "too many messages"));
}

TEST_F(Servers, RefuseGamesPastTheLimitAndUnknownOnes) {
  options.limits.games = 1;
  start();
  EXPECT_THROW(host("GOLAD game 1\nplayers 9\nend\n"), Refusal);
  host();
  EXPECT_THROW(host(), Refusal);
  Client lost({server->address(), std::string(kGameDigits, '0')}, "", waiter.hooks());
  EXPECT_THROW(next<Welcome>(lost), Refusal);
}

TEST_F(Servers, DropAClientThatReadsNothingAndGoOnWithTheOthers) {
  start();
  const Invitation game = host("GOLAD game 1\nsize 1024\nend\n");
  Client red(*game.seats[0], "", waiter.hooks());
  next<Welcome>(red);
  RawSocket deaf(server->address());
  deaf.upgrade();
  deaf.say(kHello);
  deaf.say(write_request(Join{game.watch.game}));
  for (int count = 0; count < 60; ++count) deaf.say(write_request(AskBoard{}));
  EXPECT_EQ(next<Changed>(red).state.watchers, 1);
  EXPECT_EQ(next<Changed>(red).state.watchers, 0);
  red.send(Play{0, "pass"});
  EXPECT_EQ(next<Played>(red).state.turns, 1);
}

TEST_F(Servers, PlayOtherGamesAndCloseDuringAVeryLongTurn) {
  start();
  // Seeds never settles, so that this turn takes many seconds on any machine.
  const Invitation slow =
      host("GOLAD game 1\nsize 8192\nrule B2/S\ngenerations-per-turn 10000\nend\n");
  Client stuck(*slow.seats[0], "", waiter.hooks());
  next<Welcome>(stuck);
  stuck.send(Play{0, "pass"});
  Client quick(*host().seats[0], "", waiter.hooks());
  quick.send(Play{0, "pass"});
  next<Accepted>(quick);
  server.reset();
  EXPECT_TRUE(Store(folder.path()).visit(slow.watch.game).value().turns.empty());
}

TEST_F(Servers, CallTimeByThemselves) {
  start();
  const Invitation game = host("GOLAD game 1\nclock 1\nend\n");
  Client red(*game.seats[0], "", waiter.hooks());
  next<Welcome>(red);
  Client blue(*game.seats[1], "", waiter.hooks());
  EXPECT_EQ(next<Played>(red).state.result, "blue");
}

TEST_F(Servers, AcknowledgeNoTurnThatTheDiskHasRefused) {
  start();
  Client red(*host().seats[0], "", waiter.hooks());
  next<Welcome>(red);
  rlimit before{};
  getrlimit(RLIMIT_FSIZE, &before);
  const rlimit none{0, before.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &none);
  red.send(Play{0, "pass"});
  const Refused refused = next<Refused>(red);
  const std::string health = get("/health");
  setrlimit(RLIMIT_FSIZE, &before);
  std::signal(SIGXFSZ, handler);
  EXPECT_EQ(refused.code, code::kUnavailable);
  EXPECT_TRUE(mentions(health, "503") && mentions(health, "turns cannot be stored")) << health;
  EXPECT_EQ(next<Welcome>(red).state.turns, 0);
  red.send(Play{0, "pass"});
  EXPECT_EQ(next<Played>(red).state.turns, 1);
  EXPECT_TRUE(mentions(get("/health"), "200 OK"));
}

TEST_F(Servers, FailTheirHealthBeforeAnyTurnIsLostToADatabaseThatIsGone) {
  start();
  std::filesystem::remove(folder / "games.sqlite");
  EXPECT_TRUE(mentions(get("/health"), "turns cannot be stored"));
}

TEST_F(Servers, KeepTheirDatabaseFromOtherUsersInAFolderThatIsOpenToAll) {
  using std::filesystem::perms;
  const auto check = [&] {
    start();
    host();
    for (const char* file : {"games.sqlite", "games.sqlite-wal", "games.sqlite-shm"}) {
      EXPECT_EQ(std::filesystem::status(folder / file).permissions(),
                perms::owner_read | perms::owner_write)
          << file;
    }
    server.reset();
  };
  std::filesystem::permissions(folder.path(), perms::all);
  check();
  std::filesystem::permissions(folder / "games.sqlite", perms::group_read | perms::others_read,
                               std::filesystem::perm_options::add);
  check();
}

TEST_F(Servers, SayThatASeatIsAtItsLimitAndThatAGameIsDamaged) {
  start();
  const Link crowded = *host().seats[0];
  std::deque<Client> clients;
  for (int count = 0; count < kMostConnectionsToSeat; ++count)
    next<Welcome>(clients.emplace_back(crowded, "", waiter.hooks()));
  EXPECT_EQ(refusal_of(crowded), code::kLimit);
  clients.clear();

  const std::array damages{
      "UPDATE games SET offer = 'tea' WHERE id =",
      "UPDATE games SET offer = 'draw', agreed = '7' WHERE id =",
      "UPDATE games SET checksum = '0' WHERE id =", "UPDATE starts SET record = 'x' WHERE game =",
      "INSERT INTO turns SELECT id, 0, 0, 'dance', 0 FROM games WHERE id ="};
  std::vector<Link> games;
  while (games.size() < damages.size()) games.push_back(host().watch);
  server.reset();
  for (std::size_t game = 0; game < games.size(); ++game)
    database().exec(damages[game] + (" '" + games[game].game + "'"));
  start();
  for (const Link& game : games) EXPECT_EQ(refusal_of(game), code::kUnavailable);
  EXPECT_TRUE(mentions(log(), "do not lead to its last board"));
}

TEST_F(Servers, ListWhetherAHostIsAwayAndNoSeatThatIsGivenOut) {
  start();
  const Invitation game = host(kSmallGame, true);
  const auto listed = [&] { return ask<Games>(List{}).games; };
  EXPECT_TRUE(listed().at(0).is_host_away);
  Client red(*game.seats[0], "", waiter.hooks());
  next<Welcome>(red);
  EXPECT_FALSE(listed().at(0).is_host_away);
  ask<Seated>(Sit{game.watch.game});
  EXPECT_TRUE(listed().empty());
  red.send(FreeSeat{1});
  next<Accepted>(red);
  EXPECT_EQ(listed().at(0).open_seats, 1);
}

TEST_F(Servers, LetARunningClockRunOutAfterARestartThoughNobodyComes) {
  start();
  const Invitation game = host("GOLAD game 1\nclock 600\nend\n");
  {
    Client red(*game.seats[0], "", waiter.hooks());
    Client blue(*game.seats[1], "", waiter.hooks());
    next<Welcome>(red);
    next<Welcome>(blue);
  }
  server.reset();
  database().exec("UPDATE starts SET record = replace(record, 'clock 600', 'clock 1')");
  options.limits.seconds_to_come_back = 0.2;
  start();
  EXPECT_TRUE(eventually([&] {
    return database().execAndGet("SELECT count(*) FROM turns WHERE turn = 'timeout'").getInt() == 1;
  }));
}

TEST_F(Servers, OpenTheFirstVersionsDatabaseWhole) {
  std::filesystem::copy(GOLAD_SAMPLES "/games-1.sqlite", folder / "games.sqlite");
  options.limits.keep_days = 100'000;
  Link link = parse_link(read_file(GOLAD_SAMPLES "/games-1.txt"));
  link.server = start();
  Client blue(link, "", waiter.hooks());
  const Welcome welcome = next<Welcome>(blue);
  EXPECT_EQ(welcome.seat, 1);
  EXPECT_TRUE(mentions(welcome.record, "clock 600+5"));
  EXPECT_EQ(welcome.state.turns, 2);
  EXPECT_EQ(welcome.state.seats[0].name, "Åse");
  EXPECT_EQ(welcome.state.offer, (OpenOffer{Proposal::Draw, {0}}));
  EXPECT_TRUE(welcome.state.hints);
  EXPECT_EQ(welcome.chat.at(0).text, "good luck");
  EXPECT_EQ(welcome.state.clock_held, held::kAfterRestart);
}

TEST_F(Servers, KnowTheHostOfAnOpenGameOfTheFirstVersion) {
  std::filesystem::copy(GOLAD_SAMPLES "/games-1.sqlite", folder / "games.sqlite");
  database().exec("UPDATE seats SET open = 1, name = NULL WHERE seat = 1");
  Store store(folder.path());
  const OpenGame listed = store.open_games().at(0);
  EXPECT_EQ(listed.host, "Åse");
  EXPECT_EQ(store.visit(listed.game)->host, 0);
  EXPECT_TRUE(store.games_with_running_clocks().empty());
}

TEST_F(Servers, OpenTheSecondVersionsDatabaseWhole) {
  std::filesystem::copy(GOLAD_SAMPLES "/games-2.sqlite", folder / "games.sqlite");
  options.limits.keep_days = 100'000;
  Link link = parse_link(read_file(GOLAD_SAMPLES "/games-2.txt"));
  link.server = start();
  Client red(link, "", waiter.hooks());
  const State state = next<Welcome>(red).state;
  EXPECT_EQ(state.host, 0);
  EXPECT_EQ(state.turns, 2);
  EXPECT_EQ(state.seats[1].name, "Bob");
  EXPECT_FALSE(state.seats[1].can_be_freed);
  EXPECT_TRUE(state.seats[2].can_be_freed);
  EXPECT_EQ(state.clock_held, held::kAfterRestart);
}

TEST_F(Servers, RemoveOnlyGamesThatNobodyHasVisitedForLong) {
  start();
  const std::string old = host().watch.game;
  const std::string recent = host().watch.game;
  server.reset();
  database().exec("UPDATE games SET visited = visited - 86400 * (364 + 2 * (id = '" + old + "'))");
  start();
  host();
  server.reset();
  Store store(folder.path());
  EXPECT_FALSE(store.visit(old));
  EXPECT_TRUE(store.visit(recent));
}

TEST_F(Servers, LeaveAloneADatabaseThatIsNotTheirs) {
  start();
  EXPECT_TRUE(mentions(failure_to_start(), "in use by another server"));
  server.reset();
  database().exec("PRAGMA user_version = 3");
  EXPECT_TRUE(mentions(failure_to_start(), "a later version"));
  database().exec("PRAGMA application_id = 5");
  EXPECT_TRUE(mentions(failure_to_start(), "not a database of GOLAD's"));
  folder.write("games.sqlite", "my notes");
  EXPECT_TRUE(mentions(failure_to_start(), "not a database"));
  EXPECT_EQ(read_file(folder / "games.sqlite"), "my notes");
}

}  // namespace
}  // namespace golad::net
