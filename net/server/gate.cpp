#include "net/server/gate.h"

#include "net/protocol/link.h"
#include "net/protocol/messages.h"

namespace golad::net {

bool Gate::let_in(const std::string& caller) {
  if (connections_ >= rules_.connections) return false;
  int& own = connections_of_[caller];
  if (!caller.empty() && own >= kConnectionsOfCaller) return false;
  ++own;
  ++connections_;
  return true;
}

void Gate::let_out(const std::string& caller) {
  --connections_;
  if (--connections_of_[caller] == 0) connections_of_.erase(caller);
}

void Gate::spend_game(const std::string& caller, double now) {
  if (caller.empty()) return;
  std::erase_if(games_of_, [&](const auto& entry) { return entry.second.spent_at(now) == 0; });
  Allowance& games =
      games_of_.try_emplace(caller, kGamesOfCallerAnHour, kGamesOfCallerAnHour / 3600)
          .first->second;
  if (!games.spend(now))
    throw Refusal(code::kLimit, "that is too many new games from one address; wait a minute");
}

void Gate::check_may_host(const std::string& caller) const {
  if (rules_.only_this_machine_hosts && !caller.empty())
    throw Refusal(code::kForbidden, "only its owner makes games on this server");
}

bool Gate::allows_origin(std::string_view origin, std::string_view host) const {
  if (origin.empty()) return true;
  if (!is_url(origin)) return false;
  try {
    const Address page = parse_address(origin);
    const auto is_page = [&](const std::string& allowed) { return parse_address(allowed) == page; };
    if (std::ranges::any_of(rules_.origins, is_page)) return true;
    // Any site can have its name lead to 127.0.0.1, and would then be its own origin here.
    return page == parse_address((page.is_secure ? "https://" : "http://") + std::string(host)) &&
           (page.is_local() || !rules_.listens_on_loopback);
  } catch (const BadInput&) {
    return false;
  }
}

}  // namespace golad::net
