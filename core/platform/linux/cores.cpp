#include "core/platform/desktop/cores.h"

#include <pthread.h>
#include <sched.h>
#include <unistd.h>

#include <cstring>

#include "core/platform/parallel.h"

namespace golad {
namespace {

void forbid_core(pthread_t thread, int core) {
  cpu_set_t cores;
  if (core < 0 || sched_getaffinity(getpid(), sizeof cores, &cores) != 0) return;
  CPU_CLR(core, &cores);
  pthread_setaffinity_np(thread, sizeof cores, &cores);
}

}  // namespace

int hardware_threads() {
  cpu_set_t allowed;
  return sched_getaffinity(0, sizeof allowed, &allowed) == 0
             ? CPU_COUNT(&allowed)
             : static_cast<int>(std::thread::hardware_concurrency());
}

int unbound_hardware_threads() {
  int threads = 1;
  // A thread that asks for every core gets those of its container or its job's allocation.
  std::thread([&] {
    cpu_set_t all;
    std::memset(&all, 0xff, sizeof all);
    sched_setaffinity(0, sizeof all, &all);
    threads = hardware_threads();
  }).join();
  return threads;
}

int current_core() { return sched_getcpu(); }

void keep_off_core(std::thread& thread, int core) { forbid_core(thread.native_handle(), core); }

void keep_this_thread_off_core(int core) { forbid_core(pthread_self(), core); }

void allow_every_core() {
  cpu_set_t cores;
  if (sched_getaffinity(getpid(), sizeof cores, &cores) == 0) {
    sched_setaffinity(0, sizeof cores, &cores);
  }
}

void call_in_forked_children(void (*function)()) { pthread_atfork(nullptr, nullptr, function); }

}  // namespace golad
