// A real server and real sockets, in this process.

#include "net/server/server.h"

#include <arpa/inet.h>
#include <gtest/gtest.h>
#include <sys/resource.h>
#include <unistd.h>

#include <fstream>

#include <csignal>

#include "net/client/client.h"
#include "net/client/doorbell.h"
#include "net/server/gate.h"
#include "net/server/store.h"
#include "tests/support/boards.h"
#include "tests/support/system.h"

namespace golad::net {
namespace {

constexpr const char* kSmallGame =
    "GOLAD game 1\nrepetition off\npattern\nx = 10, y = 10\n2A2.2B$2A2.2B!\nend\n";
constexpr const char* kHello = R"({"type":"hello","protocol":1})";

/// A client that keeps to no rule but those that the test writes out.
class Socket {
 public:
  explicit Socket(const Address& server) : descriptor_(socket(AF_INET, SOCK_STREAM, 0)) {
    const timeval patience{30, 0};
    setsockopt(descriptor_, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    const sockaddr_in address{AF_INET, htons(server.port), {htonl(INADDR_LOOPBACK)}, {}};
    EXPECT_EQ(connect(descriptor_, reinterpret_cast<const sockaddr*>(&address), sizeof address), 0);
  }
  Socket(const Socket&) = delete;
  Socket& operator=(const Socket&) = delete;
  ~Socket() { close(descriptor_); }

  void write(const std::string& bytes) const {
    send(descriptor_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
  }

  /// As one masked frame, whose header may promise more.
  void say(const std::string& text, std::uint64_t promised = 0) const {
    const std::uint64_t length = std::max<std::uint64_t>(text.size(), promised);
    const int length_bytes = length < 126 ? 0 : length < 65'536 ? 2 : 8;
    std::string frame{'\x81', static_cast<char>(0x80 | (length_bytes == 0   ? length
                                                        : length_bytes == 2 ? 126
                                                                            : 127))};
    for (int byte = length_bytes; byte-- > 0;) frame += static_cast<char>(length >> (8 * byte));
    write(frame + std::string(4, '\0') + text);
  }

  /// All that comes until `part` has, or the server closes the connection.
  std::string read_until(std::string_view part) {
    std::string text;
    for (std::array<char, 65'536> bytes{}; text.find(part) == std::string::npos;) {
      const ssize_t count = recv(descriptor_, bytes.data(), bytes.size(), 0);
      is_closed = count == 0 || (count < 0 && errno == ECONNRESET);
      if (count <= 0) break;
      text.append(bytes.data(), count);
    }
    return text;
  }

  /// The HTTP status.
  std::string upgrade(const std::string& headers = "Host: 127.0.0.1\r\n") {
    write(
        "GET /ws HTTP/1.1\r\nUpgrade: websocket\r\nConnection: upgrade\r\nSec-WebSocket-Version: "
        "13\r\n"
        "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n" +
        headers + "\r\n");
    return read_until("\r\n\r\n").substr(9, 3);
  }

  bool is_closed = false;

 private:
  int descriptor_;
};

class Servers : public testing::Test {
 protected:
  const Address& start() { return server.emplace(options).address(); }

  std::string get(const std::string& path) {
    Socket socket(server->address());
    socket.write("GET " + path + " HTTP/1.1\r\nHost: x\r\n\r\n");
    return socket.read_until("never");
  }

  Invitation host(const std::string& record = kSmallGame) {
    Errand<Created> errand(server->address(), Create{record}, doorbell.reach());
    std::optional<Created> created;
    EXPECT_TRUE(eventually([&] { return (created = errand.poll()).has_value(); }));
    return {server->address(), created.value()};
  }

  template <class Wanted>
  Wanted next(Client& client) {
    std::optional<Reply> reply;
    EXPECT_TRUE(eventually(
        [&] { return (reply = client.poll()) && std::holds_alternative<Wanted>(*reply); }));
    return std::get<Wanted>(reply.value());
  }

  std::string failure_to_start() {
    try {
      const Server another(options);
      return "";
    } catch (const Failure& failure) {
      return failure.what();
    }
  }

  TempFolder folder;
  ServerOptions options{folder.path()};
  std::optional<Server> server;
  Doorbell doorbell;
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
  for (const char* path : {"/", "/?from=chat", "/game/0123"})
    EXPECT_TRUE(get(path).ends_with("first page") && mentions(get(path), "no-cache")) << path;
  for (const char* path : {"/v1/main.js", "/game/v1/main.js"})
    EXPECT_TRUE(get(path).ends_with("a script") && mentions(get(path), "text/javascript")) << path;
  for (const char* path : {"/v1/../../games.sqlite", "/game/../games.sqlite", "/v1", "/v2/main.js"})
    EXPECT_TRUE(mentions(get(path), "404 Not Found")) << path;
}

TEST_F(Servers, TellAClientOfAnotherVersionSo) {
  Socket socket(start());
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
    return Socket(address).upgrade("Host: " + host + "\r\nOrigin: " + origin + "\r\n");
  };
  EXPECT_EQ(status("localhost:81", "http://localhost:81"), "101");
  EXPECT_EQ(status("localhost:81", "https://life.example.org"), "101");
  EXPECT_EQ(status("localhost:81", "http://localhost:82"), "403");
  EXPECT_EQ(status("localhost:81", "http://life.example.org"), "403");
  EXPECT_EQ(status("localhost:81", "null"), "403");
  EXPECT_EQ(status("other.example.org", "http://other.example.org"), "403");
  EXPECT_TRUE(Gate({1, {}, false}).allows_origin("http://other.example.org", "other.example.org"));
}

TEST_F(Servers, TurnAwayConnectionsPastTheLimitUntilOneLeaves) {
  options.limits.connections = Gate::kConnectionsOfCaller + 2;
  const Address& address = start();
  const std::string proxied = "Host: x\r\nX-Forwarded-For: 192.0.2.7, 192.0.2.1\r\n";
  std::deque<Socket> sockets;
  for (int count = 0; count < Gate::kConnectionsOfCaller; ++count)
    ASSERT_EQ(sockets.emplace_back(address).upgrade(proxied), "101");
  EXPECT_EQ(Socket(address).upgrade(proxied), "503");
  EXPECT_EQ(sockets.emplace_back(address).upgrade(), "101");
  EXPECT_EQ(sockets.emplace_back(address).upgrade(), "101");
  EXPECT_EQ(Socket(address).upgrade(), "503");
  sockets.pop_front();
  EXPECT_TRUE(eventually([&] { return Socket(address).upgrade(proxied) == "101"; }));
}

TEST(Gates, LimitWhatOthersCreate) {
  Gate gate({1, {}, true, true});
  EXPECT_THROW(gate.check_may_host("192.0.2.1"), Refusal);
  EXPECT_NO_THROW(gate.check_may_host(""));
  for (int game = 0; game < Gate::kGamesOfCallerAnHour; ++game) gate.spend_game("192.0.2.1", 5);
  EXPECT_THROW(gate.spend_game("192.0.2.1", 6), Refusal);
  EXPECT_NO_THROW(gate.spend_game("192.0.2.2", 6));
  EXPECT_NO_THROW(gate.spend_game("192.0.2.1", 66));
}

TEST_F(Servers, RefuseAMessageThatIsTooLongByItsHeaderAndAFlood) {
  const Address& address = start();
  Socket long_winded(address);
  long_winded.upgrade();
  long_winded.say("{", kLongestRequest + 1);
  EXPECT_TRUE(mentions(long_winded.read_until("\x03\xf1"), "\x88\x02\x03\xf1"));  // close, 1009
  Socket flood(address);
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
  Client lost({server->address(), std::string(kGameDigits, '0')}, "", doorbell.reach());
  EXPECT_THROW(next<Welcome>(lost), Refusal);
}

TEST_F(Servers, DropAClientThatReadsNothingAndGoOnWithTheOthers) {
  start();
  const Invitation game = host("GOLAD game 1\nsize 1024\nend\n");
  Client red(*game.seats[0], "", doorbell.reach());
  next<Welcome>(red);
  Socket deaf(server->address());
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
  Client stuck(*slow.seats[0], "", doorbell.reach());
  next<Welcome>(stuck);
  stuck.send(Play{0, "pass"});
  Client quick(*host().seats[0], "", doorbell.reach());
  quick.send(Play{0, "pass"});
  next<Accepted>(quick);
  server.reset();
  EXPECT_TRUE(Store(folder.path()).visit(slow.watch.game).value().turns.empty());
}

TEST_F(Servers, CallTimeByThemselves) {
  start();
  const Invitation game = host("GOLAD game 1\nclock 1\nend\n");
  Client red(*game.seats[0], "", doorbell.reach());
  next<Welcome>(red);
  Client blue(*game.seats[1], "", doorbell.reach());
  EXPECT_EQ(next<Played>(red).state.result, "blue");
}

TEST_F(Servers, AcknowledgeNoTurnThatTheDiskHasRefused) {
  start();
  Client red(*host().seats[0], "", doorbell.reach());
  next<Welcome>(red);
  rlimit before{};
  getrlimit(RLIMIT_FSIZE, &before);
  const rlimit none{0, before.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &none);
  red.send(Play{0, "pass"});
  const Refused refused = next<Refused>(red);
  setrlimit(RLIMIT_FSIZE, &before);
  std::signal(SIGXFSZ, handler);
  EXPECT_EQ(refused.code, code::kUnavailable);
  EXPECT_EQ(next<Welcome>(red).state.turns, 0);
  red.send(Play{0, "pass"});
  EXPECT_EQ(next<Played>(red).state.turns, 1);
}

TEST_F(Servers, MakeRoomInMemoryByPuttingAwayGamesThatNobodyIsAt) {
  options.limits.memory = 200 << 10;
  start();
  const Invitation first = host();
  const auto succeeds = [](const std::function<void()>& job) {
    return eventually([&] {
      try {
        job();
        return true;
      } catch (const std::runtime_error&) {
        return false;
      }
    });
  };
  EXPECT_TRUE(succeeds([&] { host(); }));
  EXPECT_TRUE(succeeds([&] {
    Client red(*first.seats[0], "", doorbell.reach());
    next<Welcome>(red);
  }));
}

TEST_F(Servers, OpenTheFirstVersionsDatabaseWhole) {
  std::filesystem::copy(GOLAD_SAMPLES "/games-1.sqlite", folder / "games.sqlite");
  options.limits.keep_days = 100'000;
  Link link = parse_link(read_file(GOLAD_SAMPLES "/games-1.txt"));
  link.server = start();
  Client blue(link, "", doorbell.reach());
  const Welcome welcome = next<Welcome>(blue);
  EXPECT_EQ(welcome.seat, 1);
  EXPECT_TRUE(mentions(welcome.record, "clock 600+5"));
  EXPECT_EQ(welcome.state.turns, 2);
  EXPECT_EQ(welcome.state.seats[0].name, "Åse");
  EXPECT_EQ(welcome.state.offer, (OpenOffer{Proposal::Draw, {0}}));
  EXPECT_TRUE(welcome.state.hints);
  EXPECT_EQ(welcome.chat.at(0).text, "good luck");
}

TEST_F(Servers, RemoveOnlyGamesThatNobodyHasVisitedForLong) {
  start();
  const std::string old = host().watch.game;
  const std::string recent = host().watch.game;
  server.reset();
  Database(folder / "games.sqlite")
      .run("UPDATE games SET visited = visited - 86400 * (364 + 2 * (id = ?))", {old});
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
  Database(folder / "games.sqlite").run("PRAGMA user_version = 2");
  EXPECT_TRUE(mentions(failure_to_start(), "a later version"));
  Database(folder / "games.sqlite").run("PRAGMA application_id = 5");
  EXPECT_TRUE(mentions(failure_to_start(), "not a database of GOLAD's"));
  folder.write("games.sqlite", "my notes");
  EXPECT_TRUE(mentions(failure_to_start(), "not a database"));
  EXPECT_EQ(read_file(folder / "games.sqlite"), "my notes");
}

}  // namespace
}  // namespace golad::net
