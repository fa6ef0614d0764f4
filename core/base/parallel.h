#pragma once

#include <cstdint>
#include <functional>

namespace golad {

/// How many threads this process can run at once.
[[nodiscard]] int hardware_threads();

/// All of them, unless a pass over so few cells is done before they would have woken.
[[nodiscard]] int threads_for_cells(double cells);

/// Calls `job(index, thread)` for each index below `count`, with `thread` below `threads`. Thread 0
/// is the caller. Indices are handed out in rising order as threads come free. If one throws, the
/// rest are skipped and the caller gets its exception.
void parallel_for(std::int64_t count, int threads,
                  const std::function<void(std::int64_t index, int thread)>& job);

}  // namespace golad
