#pragma once

#include <functional>
#include <string_view>

namespace golad {

/// Takes a file's bytes, a piece at a time.
using Sink = std::function<void(std::string_view bytes)>;

}  // namespace golad
