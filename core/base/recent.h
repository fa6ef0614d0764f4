#pragma once

#include <algorithm>
#include <memory>
#include <mutex>
#include <vector>

namespace golad {

/// Keeps the last few values that were dear to make. Any thread may ask, and waits for no other's
/// making.
template <class Key, class Value>
class Recent {
 public:
  template <class Make>
  std::shared_ptr<const Value> get(const Key& key, Make make) {
    std::unique_lock lock(mutex_);
    const auto known = std::ranges::find(entries_, key, &Entry::key);
    if (known != entries_.end()) {
      std::rotate(known, known + 1, entries_.end());
      return entries_.back().value;
    }
    lock.unlock();
    std::shared_ptr<const Value> value = make();
    lock.lock();
    if (entries_.size() == kMost) entries_.erase(entries_.begin());
    entries_.push_back({key, value});
    return value;
  }

  [[nodiscard]] bool has(const Key& key) {
    const std::scoped_lock lock(mutex_);
    return std::ranges::find(entries_, key, &Entry::key) != entries_.end();
  }

  void clear() {
    const std::scoped_lock lock(mutex_);
    entries_.clear();
  }

 private:
  static constexpr std::size_t kMost = 32;

  struct Entry {
    Key key;
    std::shared_ptr<const Value> value;
  };

  std::mutex mutex_;
  /// The one that was last asked for is last.
  std::vector<Entry> entries_;
};

}  // namespace golad
