#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <memory>
#include <utility>

#include "core/platform/memory.h"

namespace golad::net {

/// Those that whoever runs a server may change. docs/network.md states all.
struct Limits {
  std::int64_t connections = 4096;
  std::int64_t games = 100'000;
  std::int64_t side = 16'384;
  /// Cells times the generations of one turn.
  std::int64_t work = 3'000'000'000'000;
  /// For the games that are in memory at once.
  double memory = memory_limit() / 2;
  /// A game that nobody has come to for this long is removed.
  std::int64_t keep_days = 365;
};

inline constexpr std::size_t kMostTurns = 10'000;
/// Of a game's turns as text.
inline constexpr std::size_t kMostTurnBytes = std::size_t{8} << 20;
inline constexpr int kMostWatchers = 200;
inline constexpr int kMostConnectionsToSeat = 16;
inline constexpr std::size_t kRemarksKept = 200;

/// Lets so many things happen at once, and then so many a second.
class Allowance {
 public:
  Allowance(double burst, double per_second) : burst_(burst), per_second_(per_second) {}

  [[nodiscard]] bool spend(double now) {
    if (spent_at(now) + 1 > burst_) return false;
    whole_again_at_ = std::max(whole_again_at_, now) + 1 / per_second_;
    return true;
  }
  [[nodiscard]] double spent_at(double now) const {
    return std::max(whole_again_at_ - now, 0.0) * per_second_;
  }

 private:
  double burst_;
  double per_second_;
  double whole_again_at_ = 0;
};

/// Bytes that many holders share, on any threads.
class Budget {
 public:
  explicit Budget(double bytes) : bytes_(static_cast<std::int64_t>(bytes)) {}

  [[nodiscard]] std::int64_t bytes() const { return bytes_; }
  [[nodiscard]] double share_used() const {
    return static_cast<double>(used_->load()) / static_cast<double>(bytes_);
  }

 private:
  friend class Lease;
  std::int64_t bytes_;
  std::shared_ptr<std::atomic<std::int64_t>> used_ = std::make_shared<std::atomic<std::int64_t>>();
};

/// One holder's part of a budget, which it may outlive.
class Lease {
 public:
  explicit Lease(Budget budget) : budget_(std::move(budget)) {}
  Lease(Lease&& other) noexcept
      : budget_(other.budget_),  // NOLINT(performance-move-constructor-init): both still use it
        bytes_(std::exchange(other.bytes_, 0)) {}
  ~Lease() { *budget_.used_ -= bytes_; }

  /// False, and as it was, if there is not that much.
  [[nodiscard]] bool resize(std::int64_t bytes) {
    const std::int64_t more = bytes - bytes_;
    const std::int64_t used = *budget_.used_ += more;
    if (used > budget_.bytes_ && more > 0) {
      *budget_.used_ -= more;
      return false;
    }
    bytes_ = bytes;
    return true;
  }
  /// Even past the budget, since a game in progress comes before a new one.
  void grow(std::int64_t bytes) {
    *budget_.used_ += bytes;
    bytes_ += bytes;
  }

 private:
  Budget budget_;
  std::int64_t bytes_ = 0;
};

}  // namespace golad::net
