// What one caller can take from the others. The other caller is 127.0.0.2.

#include <fmt/core.h>

#include <atomic>
#include <latch>
#include <list>

#include "net/server/admission.h"
#include "net/server/fair_pool.h"
#include "net/server/health_check.h"
#include "tests/net/with_server.h"

namespace golad::net {
namespace {

/// Its soup never settles, so that each turn takes long on any machine.
std::string slow_record(int passes) {
  std::string record =
      "GOLAD game 1\nsize 512x512\nrule B34/S34\npassing free\nrepetition off\n"
      "generations-per-turn 10000\n";
  while (passes-- > 0) record += "turn pass\n";
  return record + "end\n";
}

class Fairness : public WithServer {
 protected:
  RawSocket& client(unsigned address = 2) {
    RawSocket& socket = sockets.emplace_back(server->address(), address);
    socket.greet();
    return socket;
  }

  static Reply answer(RawSocket& socket, const Request& request) {
    socket.say(write_request(request));
    return read_reply(socket.next_text());
  }

  std::string code_for(const std::string& record) {
    const Reply reply = answer(client(), Create{record});
    return std::holds_alternative<Refused>(reply) ? std::get<Refused>(reply).code : "";
  }

  void play_a_turn(const Invitation& game) {
    Client red(*game.seats[0], "", waiter.hooks());
    red.send(Play{0, "pass"});
    EXPECT_EQ(next<Played>(red).state.turns, 1);
  }

  std::list<RawSocket> sockets;
};

TEST_F(Fairness, WorkPastTheLimitIsRefusedBeforeItBegins) {
  options.limits.work = 10'000'000'000;
  start();
  EXPECT_EQ(code_for(slow_record(0)), "");
  EXPECT_EQ(code_for(slow_record(12)), code::kLimit);
  EXPECT_EQ(code_for("GOLAD game 4\nsize 32\nstart even\ngenerations-per-turn 10000\nend\n"),
            code::kLimit);
  EXPECT_EQ(code_for("GOLAD game 4\nsize 4096\nstart homelands\ndensity 0.000001\nend\n"),
            code::kLimit);
  options.limits = {};
  server.reset();
  start();
  EXPECT_EQ(code_for(slow_record(10'000)), code::kLimit);
}

TEST_F(Fairness, LongWorkHoldsUpNoOtherGameAndEndsWhenItsCallerLeaves) {
  start();
  // Both kinds of caller: one at another address, and one that shares ours behind a proxy. The
  // requests are short, so that each is read at once, and none is dropped unread.
  for (unsigned count = 0; count < 36; ++count)
    client(1 + count % 2).say(write_request(Create{slow_record(330)}));
  play_a_turn(host());
  play_a_turn(host("GOLAD game 1\nsize 600\ngenerations-per-turn 50\nend\n"));
  EXPECT_TRUE(mentions(get("/health"), "200 OK"));
  sockets.clear();
  EXPECT_TRUE(eventually([&] {
    const std::string lines = log();
    int ended = 0;
    for (std::size_t at = 0; (at = lines.find("nobody waits", at)) != std::string::npos; ++at)
      ++ended;
    return ended == 36;
  })) << log();
}

TEST_F(Fairness, ATurnThatNobodyWaitsForIsGivenUpAndTheGameStaysAsItWas) {
  start();
  const Invitation game =
      host("GOLAD game 1\nsize 16384x8192\nrule B2-a3i/S1c\ngenerations-per-turn 10000\nend\n");
  RawSocket& red = client();
  ASSERT_TRUE(
      std::holds_alternative<Welcome>(answer(red, Join{game.watch.game, game.seats[0]->secret})));
  red.say(write_request(Play{0, "pass"}));
  // An answer on another connection shows that the turn has been read.
  answer(client(), List{});
  sockets.clear();
  ASSERT_TRUE(eventually([&] { return bool{mentions(log(), "to turn failed: nobody waits")}; }));
  Client watcher(game.watch, "", waiter.hooks());
  EXPECT_EQ(next<Welcome>(watcher).state.turns, 0);
}

TEST_F(Fairness, GamesOfFallingSizeLeaveMemoryForOtherCallersAndForSmallGames) {
  options.limits.memory = 32 << 20;
  start();
  const Invitation old = host();
  server.reset();
  options.port = old.watch.server.port;
  start();
  int refusals = 0;
  for (int side = 2560; side > 16; side = side * 9 / 10) {
    RawSocket& socket = client();
    const Reply reply =
        answer(socket, Create{fmt::format("GOLAD game 4\nsize {}\nstart homelands\nend\n", side)});
    const auto* created = std::get_if<Created>(&reply);
    created != nullptr ? void(answer(socket, Join{created->game})) : void(++refusals);
  }
  EXPECT_GT(refusals, 10);
  play_a_turn(old);
  play_a_turn(host());
  play_a_turn(host("GOLAD game 1\nsize 1024\nend\n"));
}

TEST_F(Fairness, ACallersIdleGameMakesWayForTheirNextAtOnce) {
  options.limits.memory = 8 << 20;
  start();
  const Invitation first = host("GOLAD game 1\nsize 1024\nend\n");
  host("GOLAD game 1\nsize 1024\nend\n");
  Client red(*first.seats[0], "", waiter.hooks());
  next<Welcome>(red);
  EXPECT_THROW(host("GOLAD game 1\nsize 1024\nend\n"), Refusal);
}

TEST(FairPools, RunFirstWhoeverHasHadLeastAndPauseALongJobForItsCallersShortOne) {
  std::atomic<int> finished = 0;
  std::vector<std::string> order;
  std::latch all_are_added(1);
  std::stop_source stop;
  FairPool pool({.threads = 1});
  const auto add = [&](const char* name) {
    pool.add({name}, {}, [&, name] {
      all_are_added.wait();
      order.emplace_back(name);
      std::this_thread::sleep_for(std::chrono::milliseconds(20));
      ++finished;
    });
  };
  for (const char* name : {"a", "a", "a", "b"}) add(name);
  all_are_added.count_down();
  ASSERT_TRUE(eventually([&] { return finished == 4; }));
  EXPECT_EQ(order.at(1), "b");

  FairPool pausing({.threads = 8});
  pausing.add({"a"}, stop.get_token(), [&] {
    const auto endless = [] {
      for (;;) FairPool::share_time();
    };
    finished += is_error<Cancelled>(error_of(endless)) ? 1 : 0;
  });
  pausing.add({"a"}, {}, [&] { stop.request_stop(); });
  EXPECT_TRUE(eventually([&] { return finished == 5; }));
}

TEST(HealthChecks, FailWhileNoWorkerIsFree) {
  const TempFolder folder;
  Store store(folder.path());
  const Post nowhere = [](const Work&) {};
  StoreQueue queue(store, nowhere);
  WorkerPools pools(nowhere);
  HealthCheck health(pools, queue);
  std::string trouble = "no answer";
  health.ask([&](std::optional<std::string_view> found) { trouble = found.value_or(""); }, 100);
  health.tick(101);
  EXPECT_EQ(trouble, "no answer");
  health.tick(103);
  EXPECT_EQ(trouble, "turns cannot be played");
}

int connections_admitted(Admission& admission, const std::function<Caller(int)>& caller) {
  int count = 0;
  while (admission.admit(caller(count), 0)) ++count;
  return count;
}

std::string address_number(int number) {
  return fmt::format("198.51.{}.{}", number / 256, number % 256);
}

TEST(Admissions, LimitThisMachineAsAnyCallerUnlessItIsTrusted) {
  std::string log;
  Admission admission({.trusted = {"::1"},
                       .limits = {.connections = 400},
                       .log = [&](const auto& line) { log += line; }});
  EXPECT_EQ(
      connections_admitted(admission, [&](int) { return admission.identify("127.0.0.1", "", 0); }),
      64);
  EXPECT_TRUE(mentions(log, "`proxy=127.0.0.1`"));
  EXPECT_EQ(connections_admitted(admission, [&](int) { return admission.identify("::1", "", 0); }),
            400 - 64);
}

TEST(Admissions, TellApartThoseBehindAnUnnamedProxyNearbyButGiveThemOnlyAPart) {
  std::string log;
  Admission admission(
      {.limits = {.connections = 400}, .log = [&](const auto& line) { log += line; }});
  const auto through = [&](const char* peer) {
    return connections_admitted(
        admission, [&](int n) { return admission.identify(peer, address_number(n), 0); });
  };
  EXPECT_EQ(through("172.17.0.1"), 300);
  EXPECT_TRUE(mentions(log, "`proxy=172.17.0.1`"));
  EXPECT_EQ(through("203.0.113.9"), 64);
  EXPECT_FALSE(admission.identify("127.0.0.1", "127.0.0.1", 0).is_this_machine);
}

TEST(Admissions, BelieveNamedProxiesAndNothingThatACallerHasPutBeforeThem) {
  Admission admission(
      {.proxies = {"203.0.113.0/24"}, .trusted = {"10.0.0.1"}, .limits = {.connections = 400}});
  const auto address_in = [&](const char* header) {
    return admission.identify("::ffff:203.0.113.9", header, 0).address;
  };
  EXPECT_EQ(address_in("10.0.0.1, 198.51.100.7:4711, 203.0.113.5"), "198.51.100.7");
  EXPECT_EQ(address_in("[2001:db8::1]:80"), address_in("2001:db8::2"));
  EXPECT_FALSE(admission.identify("203.0.113.9", "", 0).is_trusted);
  EXPECT_FALSE(admission.identify("127.0.0.1", "10.0.0.1", 0).is_trusted);
  EXPECT_EQ(connections_admitted(
                admission,
                [&](int n) { return admission.identify("203.0.113.9", address_number(n), 0); }),
            400);
  EXPECT_THROW(Admission({.proxies = {"10.0.0.0/33"}}), BadInput);
}

TEST(Admissions, LimitWhatEachCreates) {
  Admission admission({.only_this_machine_hosts = true});
  const Caller one = admission.identify("192.0.2.1", "", 0);
  const Caller local = admission.identify("127.0.0.1", "", 0);
  EXPECT_THROW(admission.check_may_host(one), Refusal);
  EXPECT_NO_THROW(admission.check_may_host(local));
  for (const Caller& caller : {one, local}) {
    for (int game = 0; game < Admission::kGamesOfCallerAnHour; ++game)
      admission.spend_game(caller, 5);
    EXPECT_THROW(admission.spend_game(caller, 6), Refusal);
  }
  EXPECT_NO_THROW(admission.spend_game(one, 66));
}

}  // namespace
}  // namespace golad::net
