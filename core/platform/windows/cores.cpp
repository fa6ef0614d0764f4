#include "core/platform/desktop/cores.h"

#include <algorithm>
#include <bit>

#include "core/platform/parallel.h"
#include "core/platform/windows/win32.h"

namespace golad {

int hardware_threads() {
  DWORD_PTR own = 0;
  DWORD_PTR all = 0;
  GetProcessAffinityMask(GetCurrentProcess(), &own, &all);
  return own == all ? unbound_hardware_threads() : std::max(1, std::popcount(own));
}

int unbound_hardware_threads() {
  return static_cast<int>(GetActiveProcessorCount(ALL_PROCESSOR_GROUPS));
}

int current_core() { return static_cast<int>(GetCurrentProcessorNumber()); }

// Windows wakes a thread on an idle core by itself, and has no fork.
void keep_off_core(std::thread& /*thread*/, int /*core*/) {}
void keep_this_thread_off_core(int /*core*/) {}
void allow_every_core() {}
void call_in_forked_children(void (* /*function*/)()) {}

}  // namespace golad
