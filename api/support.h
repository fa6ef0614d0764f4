#pragma once

#include <golad/common.h>

#include <filesystem>
#include <optional>
#include <stop_token>

#include "core/analysis/census.h"
#include "core/base/error.h"
#include "core/base/progress.h"

// Between the engine's types and those that are promised. In golad::v1, the engine's `Board`,
// `Game` and `Progress` need their full names.

namespace golad::v1 {

/// Runs `job`, and gives what the engine throws its public type.
template <class Job>
auto guarded(Job job) {
  try {
    return job();
  } catch (const BadInput& error) {
    throw InvalidInput(error.what());
  } catch (const Failure& error) {
    throw Failed(error.what());
  } catch (const std::filesystem::filesystem_error& error) {
    throw Failed(error.what());
  }
}

/// It throws `Cancelled`.
[[nodiscard]] golad::Progress reporter(const Progress& progress);
/// For a job that can only be stopped: it runs on another thread while this one reports.
void run_stoppable(const Progress& progress, const std::function<double()>& done,
                   const std::function<void(const std::stop_token&)>& job);

/// Throws `BadInput` unless it lies within `bounds`, and its cells as bytes fit in memory.
[[nodiscard]] Rect checked(Region region, Rect bounds);
[[nodiscard]] inline Region region_of(Rect rect) {
  return {rect.x, rect.y, rect.width, rect.height};
}
void read_bytes(const std::function<golad::Board(Rect)>& read, Rect region, std::uint8_t* cells);
[[nodiscard]] std::string png_of(const std::function<Picture(std::int64_t block)>& draw, Size size,
                                 int side);

[[nodiscard]] Value text_or_none(std::string_view text);
[[nodiscard]] Value only_if(bool holds, Value value);
void add_population(Facts& facts, const Population& population);
[[nodiscard]] Facts facts_of_object(std::string_view apgcode, std::string_view name,
                                    const analysis::OwnerCounts& owners);

}  // namespace golad::v1
