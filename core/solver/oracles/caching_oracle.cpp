#include "core/solver/oracles/caching_oracle.h"

#include <algorithm>

#include "core/base/vector_of.h"

namespace golad::solver {

void CachingOracle::recall(const OpenTable& table) {
  std::size_t slot = 0;
  for (const Key key : table.keys().keys_in(0, table.size())) {
    notes_.emplace_hint(notes_.end(), key, table.at(slot++));
  }
  recalled_positions_ = table.counts().positions();
}

std::unique_ptr<OpenTable> CachingOracle::as_table(const Resources& resources) const {
  MemoryBudget budget(resources);
  std::unique_ptr keys = make_sparse_set(1);
  for (const auto& note : notes_) keys->add({&note.first, 1}, {}, 0);
  keys->seal_without_expanding(budget);
  auto table = std::make_unique<OpenTable>(std::move(keys), positions() - notes_.size(), budget);
  std::size_t slot = 0;
  for (const auto& note : notes_) table->bits()[slot++] = note.second.bits();
  return table;
}

std::vector<Score> CachingOracle::scores(std::span<const Key> keys, const Resources& resources) {
  Keys unknown;
  std::ranges::copy_if(keys, std::back_inserter(unknown),
                       [&](Key key) { return !notes_.contains(key); });
  // Two threads should not work on one key.
  std::ranges::sort(unknown);
  unknown.erase(std::unique(unknown.begin(), unknown.end()), unknown.end());
  const std::vector scores = source_->scores(unknown, resources);
  for (std::size_t at = 0; at < unknown.size(); ++at) notes_.emplace(unknown[at], scores[at]);
  has_news_ = has_news_ || !unknown.empty();

  return vector_of(keys, [&](Key key) { return notes_.at(key); });
}

}  // namespace golad::solver
