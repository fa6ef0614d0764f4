#include "core/solver/oracle.h"
#include "core/solver/search.h"

namespace golad::solver {
namespace {

constexpr std::size_t kPlacesCheckedAtOnce = 4096;

class SearchOracle final : public Oracle {
 public:
  SearchOracle(const Graph& graph, Precision precision) : graph_(graph), precision_(precision) {}

  std::vector<Score> scores(std::span<const Key> keys, const Effort& effort) override {
    std::vector<Score> scores(keys.size());
    for (;;) {
      try {
        // After the table has grown, it answers at once for the keys that were done.
        for_each_chunk(keys.size(), 1, effort, [&](Chunk chunk) {
          Search search(graph_, table_, effort);
          const Key key = keys[chunk.first];
          scores[chunk.first] =
              precision_ == Precision::Value ? search.value_of(key) : search.score_of(key);
        });
        return scores;
      } catch (const BoundsTable::Full&) {
        table_.grow(effort);
      }
    }
  }

  [[nodiscard]] std::uint64_t positions() const override { return table_.size(); }

  /// As with a table, bounds that all follow from those of their successors are all right.
  [[nodiscard]] std::uint64_t count_faults(const Effort& effort) const override {
    std::atomic<std::uint64_t> faults = 0;
    for_each_chunk(table_.capacity(), kPlacesCheckedAtOnce, effort, [&](Chunk chunk) {
      Keys open;
      for (std::size_t place = chunk.first; place < chunk.last; ++place) {
        const std::optional entry = table_.at(place);
        if (!entry) continue;
        open.clear();
        const Bounds proved = bounds_from_moves(graph_, table_, entry->key, open);
        if (entry->bounds.least > proved.least || entry->bounds.most < proved.most) ++faults;
      }
    });
    return faults;
  }

 private:
  const Graph& graph_;
  Precision precision_;
  BoundsTable table_;
};

}  // namespace

std::unique_ptr<Oracle> make_search_oracle(const Graph& graph, Precision precision) {
  return std::make_unique<SearchOracle>(graph, precision);
}

}  // namespace golad::solver
