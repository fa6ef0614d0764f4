#pragma once

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <functional>
#include <list>
#include <memory>
#include <vector>

namespace golad::net {

/// Connects to whichever of a server's addresses answers first. Each has a short start on the next,
/// so that one which drops packets, as IPv6 may, delays the others only by that (RFC 8305).
class FirstConnection : public std::enable_shared_from_this<FirstConnection> {
 public:
  using Tcp = boost::asio::ip::tcp;
  /// Called once, unless `cancel` comes first.
  using Done = std::function<void(const boost::system::error_code&, Tcp::socket)>;

  FirstConnection(const boost::asio::any_io_executor& executor,
                  std::vector<Tcp::endpoint> addresses, Done done);

  void begin() { try_next(); }
  void cancel();

 private:
  void try_next();
  void finish(const boost::system::error_code& error, Tcp::socket socket);

  std::vector<Tcp::endpoint> addresses_;
  Done done_;
  boost::asio::steady_timer timer_;
  std::list<Tcp::socket> attempts_;
  std::size_t failures_ = 0;
};

}  // namespace golad::net
