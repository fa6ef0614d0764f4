#include "commands/bench/results.h"

#include <fmt/chrono.h>
#include <fmt/core.h>
#include <algorithm>
#include <ctime>

#include "core/base/error.h"
#include "core/io/text.h"
#include "core/platform/memory.h"
#include "core/platform/parallel.h"
#include "core/platform/system_names.h"

namespace golad {
namespace {

#ifdef __clang__
constexpr std::string_view kCompiler = "clang " __clang_version__;
#else
constexpr std::string_view kCompiler = "GCC " __VERSION__;
#endif

}  // namespace

Machine this_machine() {
  return {processor_name() + ", " + counted(hardware_threads(), "thread"),
          format_bytes(memory_limit()), operating_system_name(),
          fmt::format("GOLAD {}, built with {}", GOLAD_VERSION,
                      trimmed(kCompiler.substr(0, kCompiler.find('(')))),
          fmt::format("{:%F}", fmt::localtime(std::time(nullptr)))};
}

void add_results(std::vector<BenchResults>& all, std::vector<BenchResults> more) {
  constexpr std::size_t kMostPeople = 40;
  if (all.size() + more.size() > kMostPeople)
    throw BadInput(fmt::format("at most {} people's results can be shown together", kMostPeople));
  for (BenchResults& results : more) {
    const std::string name = results.name;
    for (int number = 2; std::ranges::count(all, results.name, &BenchResults::name) > 0; ++number)
      results.name = fmt::format("{} ({})", name, number);
    all.push_back(std::move(results));
  }
}

Comparison merged(SharedResults all) {
  if (all.size() == 1) return all.front().comparison;
  Comparison together;
  for (const BenchResults& results : all) {
    for (const Measurement& one : results.comparison.measurements)
      together.measurements.emplace_back(one).owner = results.title();
  }
  sort_by_board(together.measurements);
  return together;
}

}  // namespace golad
