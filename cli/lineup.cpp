#include "cli/lineup.h"

#include <fmt/core.h>

#include <algorithm>

#include "cli/terminal.h"
#include "core/base/error.h"

namespace golad::cli {

Lineup::Lineup(std::vector<Backend> named, int threads, Skipping skipping)
    : named_(std::move(named)) {
  for (const Backend backend : kRealBackends) {
    if (!named_.empty() && !is_named(backend)) continue;
    try {
      engines_.push_back({backend, make_stepper({backend, threads, {}, skipping}), {}});
    } catch (const Failure& failure) {
      if (is_named(backend)) throw;
      note_absence(backend, failure.what());
    }
  }
}

bool Lineup::is_named(Backend backend) const { return std::ranges::count(named_, backend) > 0; }

void Lineup::print_absences(bool under_table) const {
  for (const auto& [backend, reason] : absences_) {
    if (under_table) {
      fmt::print("{:<10} not run: {}\n", name_of(backend), reason);
    } else {
      tell(fmt::format("{} not run: {}", name_of(backend), reason));
    }
  }
}

}  // namespace golad::cli
