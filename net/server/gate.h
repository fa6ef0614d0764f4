#pragma once

#include <map>
#include <string>
#include <vector>

#include "net/server/limits.h"

namespace golad::net {

/// Who is let in, and how much each may do. A caller is a network address, or for IPv6 its first
/// half. This machine is the empty one, and only the limit on all connections holds for it.
class Gate {
 public:
  static constexpr int kConnectionsOfCaller = 64;
  static constexpr double kGamesOfCallerAnHour = 60;

  struct Rules {
    std::int64_t connections = 0;
    /// Of pages elsewhere that may connect.
    std::vector<std::string> origins;
    bool listens_on_loopback = true;
    bool only_this_machine_hosts = false;
  };

  explicit Gate(Rules rules) : rules_(std::move(rules)) {}

  /// Each that is let in must be let out.
  [[nodiscard]] bool let_in(const std::string& caller);
  void let_out(const std::string& caller);
  /// Throws `Refusal`.
  void spend_game(const std::string& caller, double now);
  void check_may_host(const std::string& caller) const;
  /// By a request's headers. A program that is no browser sends no origin.
  [[nodiscard]] bool allows_origin(std::string_view origin, std::string_view host) const;

 private:
  Rules rules_;
  std::int64_t connections_ = 0;
  std::map<std::string, int> connections_of_;
  std::map<std::string, Allowance> games_of_;
};

}  // namespace golad::net
