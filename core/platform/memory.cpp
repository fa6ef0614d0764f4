#include "core/platform/memory.h"

#include <fmt/core.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <fstream>
#include <new>

namespace golad {

namespace {

constexpr std::size_t kHugePage = 2 << 20;

double systems_limit() {
  const double machine =
      static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(sysconf(_SC_PAGESIZE));
  return std::min(
      {machine, cgroup_memory_limit("/proc/self/cgroup", "/sys/fs/cgroup"), address_space_limit()});
}

double limit_on(int resource) {
  rlimit own{RLIM_INFINITY, RLIM_INFINITY};
  getrlimit(resource, &own);
  return static_cast<double>(own.rlim_cur);
}

double& limit() {
  static double bytes = systems_limit();
  return bytes;
}

}  // namespace

double cgroup_memory_limit(const std::filesystem::path& membership,
                           const std::filesystem::path& mount) {
  double limit = HUGE_VAL;
  std::ifstream lines(membership);
  // Each line is NUMBER:CONTROLLERS:PATH, and version 2 of cgroups names no controllers.
  for (std::string number, controllers, group; std::getline(lines, number, ':') &&
                                               std::getline(lines, controllers, ':') &&
                                               std::getline(lines, group);) {
    if (!controllers.empty() && (',' + controllers + ',').find(",memory,") == std::string::npos)
      continue;
    const char* file = controllers.empty() ? "memory.max" : "memory.limit_in_bytes";
    std::filesystem::path folder = mount / controllers;
    for (const std::filesystem::path& part : std::filesystem::path(group)) {
      folder /= part.relative_path();
      if (double bytes = 0; std::ifstream(folder / file) >> bytes) limit = std::min(limit, bytes);
    }
  }
  return limit;
}

double address_space_limit() {
  static const double bytes = std::min(limit_on(RLIMIT_AS), limit_on(RLIMIT_DATA));
  return bytes;
}

double memory_limit() { return limit(); }

void lower_memory_limit(double bytes) { limit() = std::min(limit(), bytes); }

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

std::string format_bytes(double bytes) {
  constexpr std::array kUnits{"bytes", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"};
  std::size_t unit = 0;
  for (; bytes >= 999.5 && unit + 1 < kUnits.size(); ++unit) bytes /= 1024;
  return fmt::format("{:.3g} {}", bytes, kUnits[unit]);
}

Words allocate_words(std::size_t count) {
  Words words(static_cast<std::uint64_t*>(std::calloc(count, sizeof(std::uint64_t))));
  if (!words) throw std::bad_alloc();

  // A tile touches hundreds of rows, each on another small page, so ask for huge ones.
  void* start = words.get();
  std::size_t bytes = count * sizeof(std::uint64_t);
  if (std::align(kHugePage, kHugePage, start, bytes) != nullptr) {
    madvise(start, bytes - bytes % kHugePage, MADV_HUGEPAGE);
  }
  return words;
}

}  // namespace golad
