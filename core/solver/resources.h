#pragma once

#include <atomic>
#include <cstddef>
#include <functional>

#include "core/platform/memory.h"
#include "core/platform/parallel.h"
#include "core/platform/work_context.h"

namespace golad::solver {

/// What a job may use, and whom it tells how far it has come.
struct Resources {
  int threads = hardware_threads();
  /// In bytes. The rest is for everything else that the machine does.
  double memory = 0.8 * memory_limit();
  /// How much of that the caller holds already.
  std::size_t memory_held = 0;
  WorkContext context = {};

  /// For the part of a job that takes it from one share of the work to another.
  [[nodiscard]] Resources part(double from, double to) const;
};

/// Keeps count of a job's large allocations, on any thread.
class MemoryBudget {
 public:
  explicit MemoryBudget(const Resources& resources)
      : limit_(resources.memory), taken_(resources.memory_held) {}

  /// Call it before allocating. Throws `BadInput` past the limit.
  void take(std::size_t bytes);
  void give_back(std::size_t bytes) { taken_ -= bytes; }

 private:
  double limit_;
  std::atomic<std::size_t> taken_;
};

/// Numbers from `first` up to but without `last`, and the thread that works on them.
struct Chunk {
  std::size_t first;
  std::size_t last;
  int thread;
};

[[nodiscard]] constexpr std::size_t chunk_count(std::size_t count, std::size_t size) {
  return (count + size - 1) / size;
}

/// Shares out the numbers below `count`, `size` at a time, and reports progress. Whatever `job` or
/// the context throws stops all threads, and is thrown on.
void for_each_chunk(std::size_t count, std::size_t size, const Resources& resources,
                    const std::function<void(Chunk)>& job);

/// One of these for each thread keeps their writes out of each other's cache lines.
template <class Scratch>
struct alignas(128) PerThread : Scratch {};

/// Calls `use(index)` for each index below `count`, and `address(index)` a little earlier to fetch
/// what that will need. The solver's time goes to cache misses, and this lets them overlap.
template <class Address, class Use>
[[gnu::always_inline]] inline void with_prefetch(std::size_t count, Address address, Use use) {
  constexpr std::size_t kLead = 24;
  for (std::size_t index = 0; index < count + kLead; ++index) {
    if (index < count) __builtin_prefetch(address(index));
    if (index >= kLead) use(index - kLead);
  }
}

}  // namespace golad::solver
