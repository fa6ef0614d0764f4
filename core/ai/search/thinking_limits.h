#pragma once

#include <atomic>
#include <cstdint>
#include <utility>

#include "core/platform/stopwatch.h"
#include "core/platform/work_context.h"

namespace golad::ai {

/// The limits on one turn's thinking, shared by its threads. 0 is no limit.
class ThinkingLimits {
 public:
  ThinkingLimits(double seconds, std::int64_t nodes, WorkContext context)
      : seconds_(seconds), most_nodes_(nodes), context_(std::move(context)) {}

  void spend(std::int64_t nodes) { nodes_.fetch_add(nodes, std::memory_order_relaxed); }
  [[nodiscard]] std::int64_t nodes() const { return nodes_.load(std::memory_order_relaxed); }
  [[nodiscard]] std::int64_t most_nodes() const { return most_nodes_; }

  /// Whether work must be dropped at once. Nodes run out more gently, between pieces of work.
  [[nodiscard]] bool is_overdue() const { return is_stopped_or_past(1); }
  /// Whether this share of a limit is used up.
  [[nodiscard]] bool is_spent(double share = 1) const {
    return is_stopped_or_past(share) ||
           (most_nodes_ > 0 &&
            static_cast<double>(nodes()) >= share * static_cast<double>(most_nodes_));
  }

 private:
  [[nodiscard]] bool is_stopped_or_past(double share_of_time) const {
    return context_.is_stopped() || (seconds_ > 0 && watch_.seconds() >= share_of_time * seconds_);
  }

  Stopwatch watch_;
  double seconds_;
  std::int64_t most_nodes_;
  WorkContext context_;
  std::atomic<std::int64_t> nodes_ = 0;
};

}  // namespace golad::ai
