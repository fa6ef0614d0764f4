#pragma once

#include <string>
#include <string_view>

#include "core/game/record.h"

// The strings in which the iOS app shares games. docs/records.md describes them.

namespace golad {

/// Seats the AI as the `players` field says. The app's three levels are our first three.
void read_ios_players(Settings& settings, std::string_view field);

/// Throws `BadInput`, naming the field.
[[nodiscard]] Record read_ios_string(TextReader& text);

/// Throws `BadInput`, saying which setting the app lacks, if these cannot be put in that form.
void check_fits_ios(const Settings& settings);
[[nodiscard]] bool fits_ios(const Settings& settings);

/// With every turn of its main line, those that are undone too.
[[nodiscard]] std::string to_ios_string(const Game& game);

}  // namespace golad
