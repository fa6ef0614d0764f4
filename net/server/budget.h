#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <string>

#include "net/server/caller.h"

namespace golad::net {

/// Bytes that many holders share, on any threads. A caller's leases together stay within its
/// share, though a single one may be larger.
class Budget {
 public:
  Budget(double bytes, double bytes_of_caller);

  [[nodiscard]] std::int64_t bytes() const { return bytes_; }
  [[nodiscard]] double share_used() const;

 private:
  friend class Lease;

  struct Use {
    std::mutex mutex;
    std::int64_t total = 0;
    std::map<std::string, std::int64_t> by_address;
  };

  std::int64_t bytes_;
  std::int64_t bytes_of_caller_;
  std::shared_ptr<Use> use_ = std::make_shared<Use>();
};

/// One holder's part of a budget, which it may outlive.
class Lease {
 public:
  enum class Verdict : std::uint8_t { Granted, PastShare, PastBudget };

  Lease(Budget budget, const Caller& caller);
  Lease& operator=(Lease&&) = delete;
  ~Lease();

  [[nodiscard]] std::int64_t bytes() const { return bytes_; }
  /// It stays as it was unless that is granted.
  [[nodiscard]] Verdict resize(std::int64_t bytes);
  /// Even past the share and the budget.
  void force(std::int64_t bytes);

 private:
  void record(std::int64_t bytes);

  const Budget budget_;
  const std::string address_;
  const bool has_share_;
  std::int64_t bytes_ = 0;
};

}  // namespace golad::net
