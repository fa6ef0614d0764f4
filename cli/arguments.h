#pragma once

#include <functional>

namespace golad::cli {

/// Turns the command line into the job it asks for, printing help included. Throws `BadInput`.
[[nodiscard]] std::function<void()> parse_arguments(int count, const char* const* arguments);

}  // namespace golad::cli
