#pragma once

#include <golad/common.h>

#include <filesystem>
#include <optional>
#include <stop_token>

#include "commands/document.h"
#include "commands/front_end.h"
#include "commands/options/option_table.h"
#include "core/base/error.h"
#include "core/board/bytes.h"
#include "core/picture/picture.h"
#include "core/platform/work_context.h"
#include "core/rules/rule.h"

// Between the engine's types and those that are promised. In golad::v1, the engine's `Board` and
// `Game` need their full names.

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

/// Reads `options` into the requests, which together must know every one of them.
void read_options(const Options& options, auto&... requests) {
  commands::OptionTable table;
  (describe(table, requests), ...);
  table.read(options);
}

/// The context that calls a user's function. It throws `Cancelled` if that returns false.
[[nodiscard]] WorkContext context_of(const Progress& progress);
/// Every stage of a command reports to `progress`, which must outlive the result.
[[nodiscard]] commands::FrontEnd front_end_for(const Progress& progress);
/// For a job that can only be stopped: it runs on another thread while this one reports the share
/// that the job shows, or else the share of `expected_seconds` that has passed.
void run_stoppable(const Progress& progress, const std::function<void(const WorkContext&)>& job,
                   std::optional<double> expected_seconds = {});

/// Throws `BadInput` unless `region` lies within `bounds`, and its cells as bytes fit in memory.
[[nodiscard]] Rect checked(Region region, Rect bounds);
[[nodiscard]] inline Region region_of(Rect rect) {
  return {rect.x, rect.y, rect.width, rect.height};
}
/// Copies a region of a universe or of a game's position to `cells`, a byte each.
void read_bytes(const auto& source, Region region, std::uint8_t* cells) {
  guarded([&] {
    const Rect place = checked(region, source.bounds());
    if (!place.empty()) copy_to_bytes(source.read(place), cells);
  });
}
[[nodiscard]] std::string png_of(const std::function<Picture(std::int64_t block)>& draw, Size size,
                                 const Automaton& automaton, int side);

/// The members of an object. Those of an inner object get its key and a dot in front.
[[nodiscard]] Facts facts_of(const commands::Document& object);
[[nodiscard]] Table table_of(const commands::Document& list);
/// A row for each object of a census, with the count of each owner beside it, and then `more`.
[[nodiscard]] Table rows_of_census(const commands::Document& census, commands::Members more);

}  // namespace golad::v1
