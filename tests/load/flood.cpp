// One address that does all that its limits allow, and small games beside it.

#include <atomic>
#include <list>
#include <thread>

#include "core/platform/stopwatch.h"
#include "net/client/client.h"
#include "tests/load/measuring.h"
#include "tests/load/raw_socket.h"

namespace golad::net {
namespace {

constexpr unsigned kFloodsAddress = 2;
/// Just under the hundred messages a second that a connection may send.
constexpr std::chrono::milliseconds kPauseOfFlood{11};
constexpr std::chrono::milliseconds kPauseBetweenJoins{30};
constexpr std::size_t kSmallGames = 40;
constexpr double kSecondsOfPatience = 20;

std::string record_with(const std::string& lines, int passes = 0) {
  std::string record = "GOLAD game 4\nrepetition off\npassing free\n" + lines + '\n';
  while (passes-- > 0) record += "turn pass\n";
  return record + "end\n";
}

/// It has 64 connections, and begins no more than 60 games.
class Flood {
 public:
  Flood(Address server, const std::string& small_game) : server_(std::move(server)) {
    // Memory: games of falling size, and somebody at each.
    for (int side = 16'384; side > 500; side = side * 2 / 3)
      watch(create(record_with(fmt::format("size {}\nstart homelands", side))).game, {});
    // The AI, and the longest replies.
    for (int count = 0; count < 6; ++count)
      watch(create(record_with("size 32\nedges wrap\nseats master,master")).game, {});
    const std::string wide = create(record_with("size 1024")).game;
    for (int count = 0; count < 4; ++count) watch(wide, write_request(AskBoard{}));
    // A queue in front of the very game that is measured.
    for (int count = 0; count < 6; ++count) watch(small_game, write_request(AskBoard{}));
    // The disk.
    for (int count = 0; count < 2; ++count) play_fast();
    for (int count = 0; count < 3; ++count) repeat(connect(), write_request(List{}));
    // The server's own thread.
    for (int count = 0; count < 3; ++count) {
      repeat(connect(), write_request(Say{std::string(kLongestRequest - 100, 'x')}));
      threads_.emplace_back([this](const std::stop_token& stop) { reconnect(stop); });
    }
    // Hours of stepping, each just within the limit on work.
    const std::string slow = "rule B34/S34\ngenerations-per-turn 10000\n";
    for (int count = 0; count < 26; ++count) {
      repeat(connect(), write_request(Create{count < 2 ? record_with(slow + "size 32\nstart even")
                                                       : record_with(slow + "size 512", 3000)}));
    }
  }
  Flood(const Flood&) = delete;
  Flood& operator=(const Flood&) = delete;

  ~Flood() {
    for (const RawSocket& socket : sockets_) socket.interrupt();
  }

  [[nodiscard]] std::int64_t replies() const { return replies_; }

 private:
  RawSocket& connect() {
    RawSocket& socket = sockets_.emplace_back(server_, kFloodsAddress);
    socket.greet();
    return socket;
  }

  /// Without a game if it is refused.
  Created create(const std::string& record) {
    RawSocket socket(server_, kFloodsAddress);
    socket.greet();
    socket.say(write_request(Create{record, false, true}));
    const Reply reply = read_reply(socket.next_text());
    if (const auto* created = std::get_if<Created>(&reply)) return *created;
    if (std::get<Refused>(reply).code == code::kInvalid)
      throw Failure(std::get<Refused>(reply).reason);
    return {};
  }

  void watch(const std::string& game, const std::string& request) {
    RawSocket& socket = connect();
    socket.say(write_request(Join{game}));
    socket.next_text();
    repeat(socket, request);
  }

  /// With no request, it only reads.
  void repeat(RawSocket& socket, std::string request) {
    threads_.emplace_back([this, &socket, request = std::move(request)] {
      for (;; std::this_thread::sleep_for(kPauseOfFlood)) {
        if (!request.empty()) socket.say(request);
        if (socket.next_text().empty()) return;
        ++replies_;
      }
    });
  }

  void play_fast() {
    const Created game = create(record_with("pattern\nx = 10, y = 10\n2A2.2B$2A2.2B!"));
    std::array seats{&connect(), &connect()};
    for (std::size_t seat = 0; seat < seats.size(); ++seat) {
      seats[seat]->say(write_request(Join{game.game, game.secrets.at(seat).value()}));
      seats[seat]->next_text();
    }
    threads_.emplace_back([this, seats] {
      for (std::int64_t turn = 0;;
           ++turn, ++replies_, std::this_thread::sleep_for(kPauseOfFlood / 2)) {
        RawSocket& mover = *seats[turn % 2];
        mover.say(write_request(Play{turn, "pass"}));
        for (std::string reply; reply.find("\"request\"") == std::string::npos;) {
          reply = mover.next_text();
          if (reply.empty()) return;
        }
      }
    });
  }

  void reconnect(const std::stop_token& stop) {
    for (; !stop.stop_requested(); ++replies_) {
      try {
        RawSocket(server_, kFloodsAddress).greet();
      } catch (const Failure&) {
        // This machine has run out of ports for the moment.
        std::this_thread::sleep_for(kPauseOfFlood);
      }
    }
  }

  const Address server_;
  std::atomic<std::int64_t> replies_ = 0;
  std::list<RawSocket> sockets_;
  std::vector<std::jthread> threads_;
};

template <class Wanted>
Wanted await(Client& client, ReplyWaiter& waiter) {
  for (const Stopwatch watch; watch.seconds() < kSecondsOfPatience; waiter.wait()) {
    while (const std::optional reply = client.poll()) {
      if (const auto* wanted = std::get_if<Wanted>(&*reply)) return *wanted;
      if (const auto* refused = std::get_if<Refused>(&*reply)) throw Failure(refused->reason);
    }
  }
  throw Failure("a small game got no answer");
}

}  // namespace

void measure_beside_flood(const Address& server, double seconds) {
  const Settings settings =
      read_record(TextReader("game", record_with("pattern\nx = 10, y = 10\n2A2.2B$2A2.2B!")))
          .settings;
  std::vector<Invitation> games;
  while (games.size() < kSmallGames) games.push_back(host(server, settings));
  const Flood flood(server, games[0].watch.game);
  std::vector<double> joins;
  std::vector<double> turns;
  ReplyWaiter waiter;
  for (const Stopwatch all; all.seconds() < seconds;
       std::this_thread::sleep_for(kPauseBetweenJoins)) {
    const Invitation& game = games[joins.size() % kSmallGames];
    const Stopwatch joining;
    Client mover(*game.seats[joins.size() / kSmallGames % 2], "", waiter.hooks());
    const State state = await<Welcome>(mover, waiter).state;
    joins.push_back(joining.seconds());
    const Stopwatch playing;
    mover.send(Play{state.revision, "pass"});
    await<Played>(mover, waiter);
    turns.push_back(playing.seconds());
  }
  fmt::print("Beside an address that had {} replies, in 10×10 games:\n", flood.replies());
  fmt::print("{} joins, from connecting to the welcome: {}\n", joins.size(),
             describe_delays(joins));
  fmt::print("{} turns: {}\n", turns.size(), describe_delays(turns));
}

}  // namespace golad::net
