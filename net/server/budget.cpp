#include "net/server/budget.h"

#include <utility>

namespace golad::net {

Budget::Budget(double bytes, double bytes_of_caller)
    : bytes_(static_cast<std::int64_t>(bytes)),
      bytes_of_caller_(static_cast<std::int64_t>(bytes_of_caller)) {}

double Budget::share_used() const {
  const std::lock_guard lock(use_->mutex);
  return static_cast<double>(use_->total) / static_cast<double>(bytes_);
}

Lease::Lease(Budget budget, const Caller& caller)
    : budget_(std::move(budget)), address_(caller.address), has_share_(!caller.is_trusted) {}

// NOLINTNEXTLINE(bugprone-exception-escape): giving bytes back allocates nothing
Lease::~Lease() { force(0); }

Lease::Verdict Lease::resize(std::int64_t bytes) {
  if (bytes == bytes_) return Verdict::Granted;
  Budget::Use& use = *budget_.use_;
  const std::lock_guard lock(use.mutex);
  if (bytes > bytes_) {
    const auto own = use.by_address.find(address_);
    const std::int64_t in_others = own == use.by_address.end() ? 0 : own->second - bytes_;
    if (has_share_ && in_others > 0 && in_others + bytes > budget_.bytes_of_caller_)
      return Verdict::PastShare;
    if (use.total - bytes_ + bytes > budget_.bytes_) return Verdict::PastBudget;
  }
  record(bytes);
  return Verdict::Granted;
}

void Lease::force(std::int64_t bytes) {
  if (bytes == bytes_) return;
  const std::lock_guard lock(budget_.use_->mutex);
  record(bytes);
}

void Lease::record(std::int64_t bytes) {
  Budget::Use& use = *budget_.use_;
  const std::int64_t more = bytes - std::exchange(bytes_, bytes);
  use.total += more;
  use.by_address[address_] += more;
  if (use.by_address[address_] == 0) use.by_address.erase(address_);
}

}  // namespace golad::net
