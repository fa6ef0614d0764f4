#include "core/cluster/shared_search.h"

namespace golad::cluster {
namespace {

constexpr int kTotalsTag = 0;

}  // namespace

analysis::SoupTotals lead_search(Ranks& ranks, analysis::SoupSearch& search,
                                 analysis::Seeds seeds) {
  ranks.broadcast(bytes_of(seeds));
  search.add(seeds.share(0, ranks.count()));
  analysis::SoupTotals totals = search.totals();
  for (int rank = 1; rank < ranks.count(); ++rank) {
    std::size_t size = 0;
    ranks.receive(rank, kTotalsTag, bytes_of(size));
    ranks.finish();
    std::vector<std::uint64_t> numbers(size);
    ranks.receive(rank, kTotalsTag, std::as_writable_bytes(std::span(numbers)));
    ranks.finish();
    totals += analysis::totals_of_numbers(numbers);
  }
  return totals;
}

void dismiss_searchers(Ranks& ranks) {
  analysis::Seeds none{.count = 0};
  ranks.broadcast(bytes_of(none));
}

void serve_search(Ranks& ranks, analysis::SoupSearch& search) {
  for (analysis::Seeds seeds; ranks.broadcast(bytes_of(seeds)), seeds.count > 0;) {
    search.add(seeds.share(ranks.rank(), ranks.count()));
    std::vector numbers = to_numbers(search.totals());
    std::size_t size = numbers.size();
    ranks.send(0, kTotalsTag, bytes_of(size));
    ranks.send(0, kTotalsTag, std::as_writable_bytes(std::span(numbers)));
    ranks.finish();
  }
}

}  // namespace golad::cluster
