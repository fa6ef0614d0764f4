#pragma once

#include <vector>

#include "core/game/turn.h"

namespace golad {

/// A strike acts on the cells within this distance of its place.
inline constexpr std::int64_t kStrikeRadius = 26;

/// Where a turn took place: a box around each cluster of its targets, in the order of the actions.
[[nodiscard]] std::vector<Rect> places_of(const std::vector<Action>& actions);
/// Their centers.
[[nodiscard]] std::string to_string(const std::vector<Rect>& places, std::string_view separator);

}  // namespace golad
