#pragma once

#include <atomic>
#include <cstdint>
#include <stop_token>
#include <utility>

#include "core/platform/stopwatch.h"
#include "core/platform/system.h"

namespace golad::ai {

/// The limits on one turn's thinking, shared by its threads. 0 is no limit.
class ThinkingLimits {
 public:
  ThinkingLimits(double seconds, std::int64_t nodes, std::stop_token stop)
      : seconds_(seconds), most_nodes_(nodes), stop_(std::move(stop)) {}

  void spend(std::int64_t nodes) { nodes_.fetch_add(nodes, std::memory_order_relaxed); }
  [[nodiscard]] std::int64_t nodes() const { return nodes_.load(std::memory_order_relaxed); }

  /// Whether work must be dropped at once. Nodes run out more gently, between pieces of work.
  [[nodiscard]] bool is_overdue() const {
    give_way();
    return stop_.stop_requested() || (seconds_ > 0 && watch_.seconds() >= seconds_);
  }
  /// Whether this share of a limit is used up.
  [[nodiscard]] bool is_spent(double share = 1) const {
    give_way();
    return stop_.stop_requested() || (seconds_ > 0 && watch_.seconds() >= share * seconds_) ||
           (most_nodes_ > 0 &&
            static_cast<double>(nodes()) >= share * static_cast<double>(most_nodes_));
  }

 private:
  Stopwatch watch_;
  double seconds_;
  std::int64_t most_nodes_;
  std::stop_token stop_;
  std::atomic<std::int64_t> nodes_ = 0;
};

}  // namespace golad::ai
