#pragma once

#include <cstdint>
#include <functional>

namespace golad {

/// How many threads this process can run at once.
[[nodiscard]] int hardware_threads();
/// How many it could, had whatever started it not bound it to some of the cores.
[[nodiscard]] int unbound_hardware_threads();

/// `wanted`, where 0 stands for all of them.
[[nodiscard]] inline int threads_or_all(int wanted) {
  return wanted > 0 ? wanted : hardware_threads();
}
/// All of them, unless a pass over so few cells is done before they would have woken.
[[nodiscard]] int threads_for_cells(double cells);

/// `wanted`, or fewer if they would take too much of the address space that `ulimit` allows.
[[nodiscard]] int affordable_threads(int wanted);

/// Calls `job(index, thread)` for each index below `count`, with `thread` below `threads`. Thread 0
/// is the caller. Indices are handed out in rising order as threads come free, and a thread that
/// is late may get none, so no job may wait for a later one. If one throws, the rest are skipped
/// and the caller gets its exception. Within a job, it uses no further threads.
void parallel_for(std::int64_t count, int threads,
                  const std::function<void(std::int64_t index, int thread)>& job);

}  // namespace golad
