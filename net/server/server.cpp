#include "net/server/server.h"

#include <fmt/core.h>

#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <thread>

#include "core/io/text.h"
#include "core/platform/serving.h"
#include "core/platform/system.h"
#include "net/desktop/socket_stream.h"
#include "net/server/connection.h"

namespace golad::net {
namespace {

constexpr std::chrono::milliseconds kTick{100};
constexpr int kTicksToSayGoodbye = 5;
constexpr double kTrafficBytes = 256 << 20;
/// Open files that are kept for the database, and for turning callers away.
constexpr std::int64_t kSpareFiles = 128;

Tcp::endpoint endpoint_of(const ServerOptions& options) {
  Error error;
  const auto address =
      asio::ip::make_address(options.listen == "localhost" ? "127.0.0.1" : options.listen, error);
  if (error) throw BadInput(in_quotes(options.listen) + " is no IP address to listen on");
  return {address, options.port};
}

Tcp::acceptor listen_at(asio::io_context& context, const Tcp::endpoint& endpoint) {
  try {
    // On Windows, reusing an address would take a port on which another program is listening.
    return {context, endpoint, /*reuse_addr=*/!kOnWindows};
  } catch (const boost::system::system_error& error) {
    const bool is_taken = error.code() == asio::error::address_in_use;
    throw PortFailure(fmt::format("cannot listen on port {} of {}: {}", endpoint.port(),
                                  endpoint.address().to_string(),
                                  is_taken ? "Address already in use" : error.code().message()));
  }
}

ServerOptions within_open_files(ServerOptions options) {
  std::int64_t& connections = options.limits.connections;
  const std::int64_t possible = allow_open_files(connections + kSpareFiles) - kSpareFiles;
  if (possible < connections)
    options.log(fmt::format("the limit on open files allows only {} connections", possible));
  connections = std::min(connections, possible);
  return options;
}

}  // namespace

class Server::Running {
 public:
  explicit Running(const ServerOptions& options)
      : log_(options.log),
        site_(options.site ? *options.site : usual_site_folder()),
        acceptor_(listen_at(context_, endpoint_of(options))),
        endpoint_(acceptor_.local_endpoint()),
        admission_(within_open_files(options), endpoint_.address().is_loopback()),
        registry_(
            options.folder, options.limits,
            [this](Work work) { asio::post(context_, std::move(work)); }, log_),
        thread_([this](const std::stop_token& stop) { run(stop); }) {}

  [[nodiscard]] const Tcp::endpoint& endpoint() const { return endpoint_; }

 private:
  void run(const std::stop_token& stop) {
    const auto keep_running = asio::make_work_guard(context_);
    while (!stop.stop_requested()) {
      if (!is_accepting_) accept();
      work_for_a_tick();
    }
    acceptor_.close();
    for (int tick = 0; tick < kTicksToSayGoodbye && !registry_.is_empty(); ++tick) {
      registry_.close_all();
      work_for_a_tick();
    }
  }

  void work_for_a_tick() {
    try {
      registry_.tick();
      context_.run_for(kTick);
    } catch (const std::exception& error) {
      log_(error.what());
    }
  }

  void accept() {
    is_accepting_ = true;
    acceptor_.async_accept([this](const Error& error, Tcp::socket socket) {
      // An error, such as having no file left, would only come again before the next tick.
      is_accepting_ = false;
      if (error) return;
      accept();
      serve_connection(std::move(socket), connection_context_);
    });
  }

  GameRegistry::Log log_;
  const Site site_;
  asio::io_context context_{1};
  Tcp::acceptor acceptor_;
  Tcp::endpoint endpoint_;
  bool is_accepting_ = false;
  Admission admission_;
  GameRegistry registry_;
  ConnectionContext connection_context_{registry_, admission_, site_,
                                        Budget(kTrafficBytes, kTrafficBytes / 4)};
  std::jthread thread_;
};

Server::Server(const ServerOptions& options) : running_(std::make_unique<Running>(options)) {
  const auto address = running_->endpoint().address();
  address_.host = !address.is_unspecified() ? address.to_string()
                  : address.is_v6()         ? "::1"
                                            : "127.0.0.1";
  address_.port = running_->endpoint().port();
}

Server::~Server() = default;

}  // namespace golad::net
