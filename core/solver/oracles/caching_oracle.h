#pragma once

#include <map>

#include "core/solver/oracles/oracle.h"

namespace golad::solver {

/// Notes the answers of another oracle, so that those of a search can be cached like a table.
class CachingOracle final : public Oracle {
 public:
  explicit CachingOracle(std::unique_ptr<Oracle> source) : source_(std::move(source)) {}

  /// Takes in what `as_table` once gave.
  void recall(const OpenTable& table);
  [[nodiscard]] bool has_news() const { return has_news_; }
  /// The positions that were only looked at on the way count as its final ones.
  [[nodiscard]] std::unique_ptr<OpenTable> as_table(const Resources& resources) const;

  [[nodiscard]] std::vector<Score> scores(std::span<const Key> keys,
                                          const Resources& resources) override;
  [[nodiscard]] std::uint64_t positions() const override {
    return recalled_positions_ + source_->positions();
  }
  [[nodiscard]] std::uint64_t count_faults(const Resources& resources) const override {
    return source_->count_faults(resources);
  }

 private:
  std::unique_ptr<Oracle> source_;
  std::map<Key, Score> notes_;
  std::uint64_t recalled_positions_ = 0;
  bool has_news_ = false;
};

}  // namespace golad::solver
