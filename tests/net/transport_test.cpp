// Connections that are slow, silent, or lead to something else.

#include <boost/asio/io_context.hpp>
#include <boost/asio/read_until.hpp>
#include <boost/asio/write.hpp>
#include <thread>

#include "net/client/desktop/first_connection.h"
#include "net/server/liveness.h"
#include "tests/net/with_server.h"

namespace golad::net {
namespace {

namespace asio = boost::asio;
using Tcp = asio::ip::tcp;
using Transports = WithServer;

Tcp::endpoint any_port_here() { return {asio::ip::address_v4::loopback(), 0}; }

TEST_F(Transports, CarryHeartbeatsAndLongRepliesInPartsOnlyForAClientThatAsks) {
  start();
  const Invitation game = host();
  Client red(*game.seats[0], "", waiter.hooks());
  next<Welcome>(red);
  std::string remark;
  while (remark.size() < 900) remark += "小\"";
  for (int count = 0; count < 20; ++count) red.send(Say{remark});
  for (int count = 0; count < 20; ++count) next<Accepted>(red);

  RawSocket plain(server->address());
  plain.greet();
  plain.say(write_request(Join{game.watch.game}));
  EXPECT_EQ(std::get<Welcome>(read_reply(plain.next_text())).chat.size(), 20U);

  RawSocket asking(server->address());
  asking.upgrade();
  asking.say(write_request(Hello{.heartbeat = true}));
  asking.say(write_request(Join{game.watch.game}));
  EXPECT_TRUE(std::get<Hello>(read_reply(asking.next_text())).heartbeat);
  EXPECT_EQ(asking.next_text(), kHeartbeat);
  int parts = 1;
  while (!std::get<Part>(read_reply(asking.next_text())).is_last) ++parts;
  EXPECT_GT(parts, 1);
  EXPECT_EQ(asking.next_text(), kHeartbeat);

  Client whole(game.watch, "", waiter.hooks());
  for (const Said& said : next<Welcome>(whole).chat) EXPECT_EQ(said.text, remark);
}

TEST(Liveness, AllowsTimeForADownloadUntilAPongShowsThatItIsDone) {
  Liveness liveness(0);
  liveness.note_queued(1'000'000);
  liveness.note_written(1'000'000);
  ASSERT_TRUE(liveness.take_ping(20));
  EXPECT_FALSE(liveness.take_ping(400) || liveness.is_dead(400));
  liveness.note_heard(400, true);
  EXPECT_FALSE(liveness.is_dead(439));
  EXPECT_TRUE(liveness.is_dead(441));
}

TEST(Liveness, GivesUpSoonerOnAClientThatHasAskedForHeartbeats) {
  Liveness liveness(0);
  liveness.watch_closely();
  EXPECT_TRUE(liveness.take_ping(3));
  EXPECT_FALSE(liveness.is_dead(9));
  EXPECT_TRUE(liveness.is_dead(11));
}

std::string complaint_at(const std::string& response) {
  asio::io_context context;
  Tcp::acceptor acceptor(context, any_port_here());
  const Address address{false, "127.0.0.1", acceptor.local_endpoint().port()};
  const std::jthread proxy([&] {
    Tcp::socket socket = acceptor.accept();
    std::string request;
    asio::read_until(socket, asio::dynamic_buffer(request), "\r\n\r\n");
    asio::write(socket, asio::buffer("HTTP/1.1 " + response + "\r\nContent-Length: 0\r\n\r\n"));
  });
  ReplyWaiter waiter;
  SingleRequest<Games> pending(address, List{}, waiter.hooks());
  try {
    eventually([&] { return pending.poll().has_value(); });
  } catch (const ConnectionLost& lost) {
    return lost.what();
  }
  return "";
}

TEST(Proxies, HaveTheirAnswersExplained) {
  EXPECT_TRUE(mentions(complaint_at("502 Bad Gateway"), "server behind it is down"));
  EXPECT_TRUE(mentions(complaint_at("301 Moved\r\nLocation: https://life.example.org/ws"),
                       "moved to https://life.example.org;"));
  EXPECT_TRUE(mentions(complaint_at("404 Not Found"), "no GOLAD server"));
}

TEST(FirstConnections, GoOnToTheNextAddressWhenOneDropsPackets) {
  asio::io_context context;
  // A listener whose queue is full leaves further attempts unanswered.
  Tcp::acceptor full(context, any_port_here());
  full.listen(0);
  Tcp::socket filler(context);
  filler.connect(full.local_endpoint());
  const Tcp::acceptor open(context, any_port_here());
  std::optional<Tcp::endpoint> reached;
  std::make_shared<FirstConnection>(
      context.get_executor(), std::vector{full.local_endpoint(), open.local_endpoint()},
      [&](const boost::system::error_code& error, Tcp::socket socket) {
        if (!error) reached = socket.remote_endpoint();
      })
      ->begin();
  context.run_for(std::chrono::seconds(30));
  EXPECT_EQ(reached, open.local_endpoint());
}

}  // namespace
}  // namespace golad::net
