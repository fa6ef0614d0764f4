#pragma once

#include <string_view>
#include <vector>

#include "core/game/settings.h"

namespace golad {

struct Preset {
  std::string_view name;
  std::string_view description;
  Settings settings;
  /// Whether its turns follow from the size, the rule and the players.
  bool scales = false;

  /// To be called when one of those has changed.
  void refit(Settings& changed) const;
};

/// It takes the default's place under any wide rule, on a board of `size_for_range`.
inline constexpr std::string_view kWidePreset = "bosco";

/// The first is the default.
[[nodiscard]] std::vector<std::string_view> preset_names();
/// What people get who ask for no game in particular: the default, with an even start.
[[nodiscard]] Settings even_game();
// Each throws `BadInput` if there is none of that name.
[[nodiscard]] const Preset& preset_named(std::string_view name);
[[nodiscard]] inline Settings preset(std::string_view name) { return preset_named(name).settings; }

}  // namespace golad
