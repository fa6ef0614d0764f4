#include "core/platform/memory.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <fstream>
#include <new>

#include "core/platform/memory_calls.h"

namespace golad {

namespace {

double& limit() {
  static double bytes = system_memory_limit();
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

double memory_limit() { return limit(); }

void lower_memory_limit(double bytes) { limit() = std::min(limit(), bytes); }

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
  ask_for_huge_pages(words.get(), count * sizeof(std::uint64_t));
  return words;
}

}  // namespace golad
