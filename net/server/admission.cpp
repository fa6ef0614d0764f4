#include "net/server/admission.h"

#include <fmt/core.h>

#include "core/io/text.h"
#include "net/protocol/link.h"
#include "net/protocol/messages.h"
#include "net/server/ip_address.h"

namespace golad::net {
namespace {

bool is_among(const IpAddress& address, const std::vector<std::string>& networks) {
  return std::ranges::count_if(networks, [&](const auto& one) { return address.is_in(one); }) > 0;
}

int count_of(const std::map<std::string, int>& counts, const std::string& name) {
  const auto found = counts.find(name);
  return found == counts.end() ? 0 : found->second;
}

void add_to_count(std::map<std::string, int>& counts, const std::string& name, int more) {
  if (name.empty()) return;
  counts[name] += more;
  if (counts[name] == 0) counts.erase(name);
}

bool spend_one(std::map<std::string, Allowance>& allowances, const std::string& name,
               double an_hour, double now) {
  std::erase_if(allowances, [&](const auto& entry) { return entry.second.spent_at(now) == 0; });
  return name.empty() ||
         allowances.try_emplace(name, an_hour, an_hour / 3600).first->second.spend(now);
}

}  // namespace

Admission::Admission(ServerOptions options, bool listens_on_loopback)
    : options_(std::move(options)), listens_on_loopback_(listens_on_loopback) {
  for (const auto* networks : {&options_.proxies, &options_.trusted})
    static_cast<void>(is_among(IpAddress(), *networks));
}

Caller Admission::caller_at(const std::string& peer) const {
  const IpAddress address = IpAddress::parse(peer).value();
  const bool is_trusted =
      is_among(address, options_.trusted) || is_among(address, options_.proxies);
  // Many may be on their way in through a proxy, so it has no limit as one address yet.
  return address.is_private() ? Caller{"", address.subscriber(), false, is_trusted}
                              : Caller{address.subscriber(), "", false, is_trusted};
}

Caller Admission::identify(const std::string& peer, std::string_view forwarded, double now) {
  IpAddress address = IpAddress::parse(peer).value();
  const bool is_named = is_among(address, options_.proxies);
  std::vector hops = split(forwarded, ", \t");
  if (!is_named && !hops.empty() && reports_of_proxies_.spend(now)) {
    options_.log(fmt::format(
        "requests from {0} have X-Forwarded-For, and all of them share {1}; if that is your proxy, "
        "say option `proxy={0}`",
        peer, address.is_private() ? "a part of the server" : "the limits of one address"));
  }
  if (hops.empty() || (!is_named && !address.is_private()))
    return {address.subscriber(), "", address.is_loopback(), is_among(address, options_.trusted)};
  const std::string relay = is_named ? "" : address.subscriber();
  // Each proxy adds whom it speaks for at the end. What comes before may be made up.
  for (bool is_proxy = true; is_proxy && !hops.empty(); hops.pop_back()) {
    const std::optional hop = IpAddress::parse(hops.back());
    if (!hop) return {"an unknown address", relay, false, false};
    address = *hop;
    is_proxy = is_named && is_among(address, options_.proxies);
  }
  return {address.subscriber(), relay, false, is_named && is_among(address, options_.trusted)};
}

bool Admission::admit(const Caller& caller, double now) {
  if (connections_ >= options_.limits.connections) {
    if (reports_of_limits_.spend(now))
      options_.log(
          "the server is at its limit of connections, which option `max-connections` sets");
    return false;
  }
  const std::int64_t of_relay =
      std::max<std::int64_t>(3 * options_.limits.connections / 4, kConnectionsOfCaller + 1);
  const bool is_relay_full = count_of(connections_through_, caller.relay) >= of_relay;
  if (!caller.is_trusted &&
      (is_relay_full || count_of(connections_of_, caller.address) >= kConnectionsOfCaller)) {
    report_limit(caller, is_relay_full, "connections", now);
    return false;
  }
  add_to_count(connections_of_, caller.address, 1);
  add_to_count(connections_through_, caller.relay, 1);
  ++connections_;
  return true;
}

void Admission::release(const Caller& caller) {
  add_to_count(connections_of_, caller.address, -1);
  add_to_count(connections_through_, caller.relay, -1);
  --connections_;
}

void Admission::spend_game(const Caller& caller, double now) {
  if (caller.is_trusted) return;
  const bool has_own = spend_one(games_of_, caller.address, kGamesOfCallerAnHour, now);
  if (has_own && spend_one(games_through_, caller.relay, kGamesOfRelayAnHour, now)) return;
  report_limit(caller, has_own, "new games", now);
  throw Refusal(code::kLimit, "that is too many new games from one address; wait a minute");
}

void Admission::report_limit(const Caller& caller, bool is_relays, std::string_view what,
                             double now) {
  if (!reports_of_limits_.spend(now)) return;
  options_.log(fmt::format(
      "{0} is at its limit of {1}; if it is your proxy, have it send X-Forwarded-For and say "
      "option `proxy={0}`, and if it needs no limits, say option `trust={0}`",
      is_relays ? caller.relay : caller.address, what));
}

void Admission::check_may_host(const Caller& caller) const {
  if (options_.only_this_machine_hosts && !caller.is_this_machine)
    throw Refusal(code::kForbidden, "only its owner makes games on this server");
}

bool Admission::allows_origin(std::string_view origin, std::string_view host) const {
  if (origin.empty()) return true;
  if (!is_url(origin)) return false;
  try {
    const Address page = parse_address(origin);
    const auto is_page = [&](const std::string& allowed) { return parse_address(allowed) == page; };
    if (std::ranges::any_of(options_.origins, is_page)) return true;
    // Any site can have its name lead to 127.0.0.1, and would then be its own origin here.
    return page == parse_address((page.is_secure ? "https://" : "http://") + std::string(host)) &&
           (page.is_local() || !listens_on_loopback_);
  } catch (const BadInput&) {
    return false;
  }
}

}  // namespace golad::net
