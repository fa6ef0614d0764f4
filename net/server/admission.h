#pragma once

#include <map>
#include <string>

#include "net/server/caller.h"
#include "net/server/server.h"

namespace golad::net {

/// Decides who a connection is from, whether it is admitted, and how many games each may begin.
class Admission {
 public:
  static constexpr int kConnectionsOfCaller = 64;
  static constexpr double kGamesOfCallerAnHour = 60;
  static constexpr double kGamesOfRelayAnHour = 30 * kGamesOfCallerAnHour;

  /// Throws `BadInput` if a proxy or a trusted caller is no address.
  explicit Admission(ServerOptions options, bool listens_on_loopback = true);

  /// Whom a connection from the IP address `peer` is charged to until its request has been read.
  [[nodiscard]] Caller caller_at(const std::string& peer) const;
  /// Whom a connection is charged to later, by the request's X-Forwarded-For, which may be empty.
  [[nodiscard]] Caller identify(const std::string& peer, std::string_view forwarded, double now);

  /// Each connection that is admitted must be released.
  [[nodiscard]] bool admit(const Caller& caller, double now);
  void release(const Caller& caller);
  /// Both of these throw `Refusal` if the caller may not begin the game.
  void spend_game(const Caller& caller, double now);
  void check_may_host(const Caller& caller) const;
  /// Both arguments are a request's headers. A program that is no browser sends no origin.
  [[nodiscard]] bool allows_origin(std::string_view origin, std::string_view host) const;

 private:
  void report_limit(const Caller& caller, bool is_relays, std::string_view what, double now);

  ServerOptions options_;
  bool listens_on_loopback_;
  std::int64_t connections_ = 0;
  std::map<std::string, int> connections_of_;
  std::map<std::string, int> connections_through_;
  std::map<std::string, Allowance> games_of_;
  std::map<std::string, Allowance> games_through_;
  Allowance reports_of_limits_{5, 1.0 / 60};
  Allowance reports_of_proxies_{1, 1.0 / 3600};
};

}  // namespace golad::net
