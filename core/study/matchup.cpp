#include "core/study/matchup.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace golad::study {

std::span<const SettingText> varied_settings() {
  static const std::array all{setting_named("size"), setting_named("rule"),
                              setting_named("passing"), setting_named("swap"),
                              setting_named("komi")};
  return all;
}

std::array<double, 2> Tally::interval() const {
  // The normal interval after two more wins and losses, which keeps it sound at the extremes, as
  // Agresti and Coull found. Draws narrow it, since they lie near the mean.
  const auto count = static_cast<double>(games() + 4);
  const double mean = static_cast<double>(2 * (wins + 2) + draws) / 2 / count;
  const double mean_square = static_cast<double>(4 * (wins + 2) + draws) / 4 / count;
  const double margin = 1.96 * std::sqrt((mean_square - mean * mean) / count);
  return {std::max(mean - margin, 0.0), std::min(mean + margin, 1.0)};
}

std::string game_text(const Matchup& matchup) {
  const Settings& settings = matchup.settings;
  return fmt::format("{} {} {} {}{}{}", matchup.preset, to_string(settings.size),
                     to_string(settings.automaton.rule), setting_named("passing").write(settings),
                     settings.swap_rule ? " swap" : "",
                     settings.komi > 0 ? fmt::format(" komi {}", settings.komi) : "");
}

std::string players_text(const Matchup& matchup) {
  if (!matchup.rival) return std::string(name_of(matchup.level));
  return fmt::format("{} v {}{}", name_of(matchup.level), name_of(*matchup.rival),
                     matchup.rival_banks ? "" : " without banking");
}

}  // namespace golad::study
