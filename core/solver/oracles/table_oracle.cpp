#include <algorithm>

#include "core/base/vector_of.h"
#include "core/solver/oracles/oracle.h"
#include "core/solver/retrograde/solve.h"

namespace golad::solver {
namespace {

using Tables = std::span<const std::unique_ptr<ScoreTable>>;

std::optional<Score> find_in(Tables tables, Key key) {
  for (const auto& table : tables) {
    if (const std::optional score = table->find(key)) return score;
  }
  return std::nullopt;
}

/// A game in which every position that some tables know is final.
class UnsolvedGraph final : public Graph {
 public:
  UnsolvedGraph(const Graph& whole, Tables known) : whole_(whole), known_(known) {}

  Score successors(Key key, Keys& open, Keys* /*finals*/) const override {
    const auto first = std::ssize(open);
    Score best = whole_.successors(key, open, nullptr);
    const auto is_known = [&](Key next) {
      const std::optional score = find_in(known_, next);
      if (score) best = std::max(best, score->of_move_here());
      return score.has_value();
    };
    open.erase(std::remove_if(open.begin() + first, open.end(), is_known), open.end());
    return best;
  }

 private:
  const Graph& whole_;
  Tables known_;
};

class TableOracle final : public Oracle {
 public:
  TableOracle(const Graph& graph, std::unique_ptr<ScoreTable> first) : graph_(graph) {
    if (first) tables_.push_back(std::move(first));
    given_ = tables_.size();
  }

  std::vector<Score> scores(std::span<const Key> keys, const Resources& resources) override {
    Keys unknown;
    for (const Key key : keys) {
      if (!find_in(tables_, key)) unknown.push_back(key);
    }
    if (!unknown.empty())
      tables_.push_back(solve(UnsolvedGraph(graph_, tables_), unknown, resources));
    return vector_of(keys, [&](Key key) { return *find_in(tables_, key); });
  }

  [[nodiscard]] std::uint64_t positions() const override {
    return counts().value_or(PositionCounts{}).positions();
  }

  [[nodiscard]] std::optional<PositionCounts> counts() const override {
    return tables_.empty() ? std::nullopt : std::optional(tables_[0]->counts());
  }

  [[nodiscard]] std::uint64_t count_faults(const Resources& resources) const override {
    std::uint64_t faults = 0;
    for (std::size_t own = given_; own < tables_.size(); ++own) {
      faults += solver::count_faults(UnsolvedGraph(graph_, Tables(tables_).first(own)),
                                     static_cast<const OpenTable&>(*tables_[own]), resources);
    }
    return faults;
  }

 private:
  const Graph& graph_;
  std::vector<std::unique_ptr<ScoreTable>> tables_;
  /// How many of them it did not solve itself.
  std::size_t given_;
};

}  // namespace

std::unique_ptr<Oracle> make_table_oracle(const Graph& graph, std::unique_ptr<ScoreTable> first) {
  return std::make_unique<TableOracle>(graph, std::move(first));
}

}  // namespace golad::solver
