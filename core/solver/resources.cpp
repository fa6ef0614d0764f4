#include "core/solver/resources.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/arithmetic.h"
#include "core/base/error.h"

namespace golad::solver {

Resources Resources::part(double from, double to) const {
  Resources part = *this;
  part.context = context.part(from, to);
  return part;
}

void MemoryBudget::take(std::size_t bytes) {
  const auto needed = static_cast<double>(taken_ += bytes);
  if (needed <= limit_) return;
  throw BadInput(
      fmt::format("this game is too large for the memory limit of {}: it needs at least {}",
                  format_bytes(limit_), format_bytes(needed)));
}

void for_each_chunk(std::size_t count, std::size_t size, const Resources& resources,
                    const std::function<void(Chunk)>& job) {
  const auto chunks = static_cast<std::int64_t>(chunk_count(count, size));
  resources.context.report(0);
  parallel_for(chunks, resources.threads, [&](std::int64_t index, int thread) {
    const std::size_t first = index * size;
    resources.context.check();
    // Thread 0 is the caller's.
    if (thread == 0) resources.context.show(ratio(first, count));
    job({first, std::min(first + size, count), thread});
  });
}

}  // namespace golad::solver
