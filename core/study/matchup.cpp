#include "core/study/matchup.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/ai/network/network_file.h"
#include "core/ai/search/style.h"
#include "core/ai/small/small_board.h"
#include "core/base/arithmetic.h"
#include "core/game/setup/presets.h"

namespace golad::study {

namespace {

std::optional<double> share_if_any(std::int64_t part, std::int64_t whole) {
  return whole == 0 ? std::nullopt : std::optional(ratio(part, whole));
}

}  // namespace

int latest_edition(const Matchup& matchup) {
  if (matchup.settings.automaton.rule.wide != nullptr) return 1;
  // On large boards, the second brought strikes, and the third the ranks and a head start.
  if (!ai::SmallBoard::can_hold(matchup.settings.size)) return 3;
  // On small ones, one took the chance out of the beginner's errors, and one brought the network,
  // which also finds even starts.
  const auto seats = [&](auto is_so) {
    return is_so(matchup.level) || is_so(matchup.rival.value_or(matchup.level));
  };
  const bool has_beginner = seats([](Level level) { return level == Level::Beginner; });
  const bool has_network = ai::suits_network(matchup.settings) &&
                           (matchup.settings.start == StartKind::Even || seats(ai::has_network));
  return 1 + (has_beginner ? 1 : 0) + (has_network ? 1 : 0);
}

std::span<const SettingText> varied_settings() {
  static const std::array all{setting_named("size"),    setting_named("rule"),
                              setting_named("players"), setting_named("passing"),
                              setting_named("swap"),    setting_named("komi"),
                              setting_named("start")};
  return all;
}

void vary(Matchup& matchup, const SettingText& setting, std::string_view text) {
  setting.read(matchup.settings, text);
  if (setting.name == "size" || setting.name == "rule" || setting.name == "players")
    preset_named(matchup.preset).refit(matchup.settings);
}

double GameTally::share_of(int player) const {
  // Games from a file of an earlier version have no points.
  const std::int64_t all = std::accumulate(points.begin(), points.end(), std::int64_t{0});
  return all == 0 ? 0 : ratio(points[player], all);
}

std::optional<double> GameTally::likely_score() const {
  return share_if_any(likely_points, kPointsForWin * likely);
}

std::optional<double> GameTally::strike_share() const {
  return share_if_any(strike_actions, actions);
}

std::optional<double> GameTally::comeback_rate() const {
  return share_if_any(comebacks, half_times);
}

std::array<double, 2> GameTally::interval() const {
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
  const Preset& preset = preset_named(matchup.preset);
  Settings usual = settings;
  usual.start = preset.scales ? settings.start : preset.settings.start;
  usual.komi = preset.settings.komi;
  preset.refit(usual);
  std::string text =
      fmt::format("{} {} {} {}", matchup.preset, to_string(settings.size),
                  to_string(settings.automaton.rule), setting_named("passing").write(settings));
  if (settings.players > 2) text += fmt::format(" {} players", settings.players);
  if (settings.swap_rule) text += " swap";
  if (settings.komi != usual.komi) text += " komi " + setting_named("komi").write(settings);
  if (settings.start != usual.start) text += ' ' + setting_named("start").write(settings);
  return matchup.editions_ago > 0 ? text + " (outdated)" : text;
}

std::string players_text(const Matchup& matchup) {
  if (!matchup.rival) return std::string(name_of(matchup.level));
  return fmt::format("{} v {}{}", name_of(matchup.level), name_of(*matchup.rival),
                     matchup.rival_banks ? "" : " without banking");
}

}  // namespace golad::study
