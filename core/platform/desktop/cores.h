#pragma once

#include <thread>

// What a `ThreadPool` needs of the system.

namespace golad {

/// The core that this thread is on, or -1.
[[nodiscard]] int current_core();

/// Linux likes to wake a thread on its waker's core, where it waits its turn while other cores
/// idle. So a helper keeps off its owner's core until it is running, and may then go anywhere.
void keep_off_core(std::thread& thread, int core);
void keep_this_thread_off_core(int core);
void allow_every_core();

void call_in_forked_children(void (*function)());

}  // namespace golad
