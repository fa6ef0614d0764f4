#include <emscripten/bind.h>

#include "core/platform/serving.h"
#include "net/client/transport.h"
#include "net/server/server.h"
#include "web/page.h"

std::vector<std::string> golad::network_addresses() { return {}; }

namespace golad::net {
namespace {

/// The browser's own WebSocket, which also verifies certificates.
class PageTransport final : public Transport {
 public:
  PageTransport(const Address& address, double delay, Listener listener)
      : listener_(std::move(listener)),
        socket_(web::page().call<emscripten::val>(
            "connect",
            (address.is_secure ? "wss://" : "ws://") + address.authority() + address.base + "/ws",
            delay, emscripten::val(&listener_, emscripten::allow_raw_pointers()))) {}
  ~PageTransport() override { socket_.call<void>("close"); }

  void send(std::string text) override { socket_.call<void>("send", text); }

 private:
  Listener listener_;
  emscripten::val socket_;
};

void hear_text(Transport::Listener& listener, std::string text) {
  listener.received(std::move(text));
}
void hear_end(Transport::Listener& listener, std::string cause) {
  listener.ended(std::move(cause));
}

}  // namespace

std::unique_ptr<Transport> connect_socket(const Address& address, double delay,
                                          Transport::Listener listener) {
  return std::make_unique<PageTransport>(address, delay, std::move(listener));
}

class Server::Running {};

Server::Server(const ServerOptions& /*options*/) {
  throw Failure("a page cannot be a server; name one to host on");
}

Server::~Server() = default;

EMSCRIPTEN_BINDINGS(network) {
  emscripten::class_<Transport::Listener>("Listener")
      .function("received", &hear_text)
      .function("ended", &hear_end);
}

}  // namespace golad::net
