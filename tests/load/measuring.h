#pragma once

#include <fmt/core.h>

#include <algorithm>

#include "core/game/record.h"
#include "net/client/reply_waiter.h"

// What the measurements share.

namespace golad::net {

inline Invitation host(const Address& server, const Settings& settings) {
  ReplyWaiter waiter;
  SingleRequest<Created> pending(server, Create{to_string(Record{settings, {}, {}, {}, {}})},
                                 waiter.hooks());
  for (;; waiter.wait()) {
    if (const std::optional created = pending.poll()) return {server, *created};
  }
}

/// "half 0.9 ms, 99% 3.2 ms, all 9.0 ms"
inline std::string describe_delays(std::vector<double> seconds) {
  std::ranges::sort(seconds);
  const auto within = [&](double share) {
    return 1000 *
           seconds[static_cast<std::size_t>(share * static_cast<double>(seconds.size() - 1))];
  };
  return fmt::format("half {:.1f} ms, 99% {:.1f} ms, all {:.1f} ms", within(0.5), within(0.99),
                     within(1));
}

/// Times joins and turns of 10×10 games, while another address does all that its limits allow.
void measure_beside_flood(const Address& server, double seconds);

}  // namespace golad::net
