#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "core/game/settings.h"

namespace golad {

/// A setting as text, the same in a game record and on the command line.
struct SettingText {
  std::string_view name;
  std::string_view value_name;
  /// Empty for a setting whose option is not the game's own, but that of every kind of board.
  std::string_view help;
  /// Throws `BadInput`.
  std::function<void(Settings&, std::string_view)> read;
  std::function<std::string(const Settings&)> write;
};

/// In the order of a game record.
[[nodiscard]] std::span<const SettingText> all_settings();
/// The setting must exist.
[[nodiscard]] const SettingText& setting_named(std::string_view name);

/// "human", then the levels.
[[nodiscard]] std::vector<std::string_view> seat_names();
inline constexpr std::string_view kLevelChoices =
    "beginner, greedy, skilled, expert, master or rank1 to rank20";
/// "Rank 7", or "Skilled".
[[nodiscard]] std::string title_of(Level level);
[[nodiscard]] Level parse_level(std::string_view text);
[[nodiscard]] Level parse_level_or_rival(std::string_view text);

}  // namespace golad
