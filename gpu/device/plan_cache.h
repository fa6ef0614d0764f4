#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "gpu/device/shapes.h"

// The file in which the tuner's plans are kept: a first line with its version, and then a line for
// each key. Whatever in it cannot be read is only tuned again.

namespace golad::gpu {

[[nodiscard]] std::filesystem::path usual_plan_cache();

[[nodiscard]] std::optional<Plan> recall_plan(const std::filesystem::path& file,
                                              const std::string& key);
/// Throws `Failure`.
void remember_plan(const std::filesystem::path& file, const std::string& key, Plan plan);

}  // namespace golad::gpu
