#pragma once

#include <gtest/gtest.h>

#include <mutex>

#include "net/client/client.h"
#include "net/client/reply_waiter.h"
#include "net/server/server.h"
#include "tests/load/raw_socket.h"
#include "tests/support/boards.h"
#include "tests/support/system.h"

namespace golad::net {

inline constexpr const char* kSmallGame =
    "GOLAD game 1\nrepetition off\npattern\nx = 10, y = 10\n2A2.2B$2A2.2B!\nend\n";

/// A real server and real sockets, in this process.
class WithServer : public testing::Test {
 protected:
  WithServer() {
    options.log = [this](const std::string& line) {
      const std::lock_guard lock(mutex_);
      log_ += line + '\n';
    };
  }

  const Address& start() { return server.emplace(options).address(); }

  std::string log() {
    const std::lock_guard lock(mutex_);
    return log_;
  }

  std::string get(const std::string& path) {
    RawSocket socket(server->address());
    socket.write("GET " + path + " HTTP/1.1\r\nHost: x\r\n\r\n");
    return socket.read_until("never");
  }

  template <class Result>
  Result ask(const Request& request) {
    SingleRequest<Result> pending(server->address(), request, waiter.hooks());
    std::optional<Result> result;
    EXPECT_TRUE(eventually([&] { return (result = pending.poll()).has_value(); }));
    return result.value();
  }

  Invitation host(const std::string& record = kSmallGame, bool is_public = false) {
    return {server->address(), ask<Created>(Create{record, false, is_public})};
  }

  template <class Wanted>
  Wanted next(Client& client) {
    std::optional<Reply> reply;
    EXPECT_TRUE(eventually(
        [&] { return (reply = client.poll()) && std::holds_alternative<Wanted>(*reply); }));
    return std::get<Wanted>(reply.value());
  }

 private:
  std::mutex mutex_;
  std::string log_;

 protected:
  TempFolder folder;
  ServerOptions options{folder.path()};
  std::optional<Server> server;
  ReplyWaiter waiter;
};

}  // namespace golad::net
