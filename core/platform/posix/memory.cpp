#include "core/platform/memory.h"

#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>

#include "core/platform/memory_calls.h"

namespace golad {
namespace {

double limit_on(int resource) {
  rlimit own{RLIM_INFINITY, RLIM_INFINITY};
  getrlimit(resource, &own);
  return static_cast<double>(own.rlim_cur);
}

}  // namespace

double system_memory_limit() {
  const double machine =
      static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(sysconf(_SC_PAGESIZE));
  return std::min(
      {machine, cgroup_memory_limit("/proc/self/cgroup", "/sys/fs/cgroup"), address_space_limit()});
}

void ask_for_huge_pages(void* start, std::size_t bytes) {
  constexpr std::size_t kHugePage = 2 << 20;
  if (std::align(kHugePage, kHugePage, start, bytes) != nullptr)
    madvise(start, bytes - bytes % kHugePage, MADV_HUGEPAGE);
}

double address_space_limit() {
  static const double bytes = std::min(limit_on(RLIMIT_AS), limit_on(RLIMIT_DATA));
  return bytes;
}

std::int64_t second_cache_bytes() {
#ifdef _SC_LEVEL2_CACHE_SIZE
  static const std::int64_t bytes = std::max(sysconf(_SC_LEVEL2_CACHE_SIZE), 0L);
  return bytes;
#elif defined(__EMSCRIPTEN__)
  return 1 << 20;
#else
  return 0;
#endif
}

}  // namespace golad
