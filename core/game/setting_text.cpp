#include "core/game/setting_text.h"

#include <fmt/core.h>

#include <limits>
#include <vector>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/rule_text.h"
#include "core/formats/values.h"

namespace golad {
namespace {

template <class Number>
SettingText count(std::string_view name, std::string_view help, Number Settings::*field,
                  std::uint64_t least, std::uint64_t most) {
  return {name, "N", help,
          [=](Settings& settings, std::string_view text) {
            settings.*field = static_cast<Number>(parse_count(text, least, most));
          },
          [=](const Settings& settings) { return std::to_string(settings.*field); }};
}

/// `choices` names the values in order, with bars between.
template <class Value>
SettingText choice(std::string_view name, std::string_view choices, std::string_view help,
                   Value Settings::*field) {
  const std::vector names = split(choices, "|");
  return {name, choices, help,
          [=](Settings& settings, std::string_view text) {
            settings.*field = static_cast<Value>(parse_choice(text, names));
          },
          [=](const Settings& settings) {
            // A pattern is no kind of random start, and is written apart.
            return std::string(names[static_cast<std::size_t>(settings.*field) % names.size()]);
          }};
}

void read_clock(Settings& settings, std::string_view text) {
  const std::size_t plus = text.find('+');
  const auto seconds = [](std::string_view part) {
    return static_cast<std::int64_t>(parse_count(trimmed(part), 0, kMostClockSeconds));
  };
  settings.clock_seconds = seconds(text.substr(0, plus));
  settings.bonus_seconds = plus == std::string_view::npos ? 0 : seconds(text.substr(plus + 1));
}

}  // namespace

std::span<const SettingText> board_settings() {
  using Text = std::string_view;
  static const std::array all{
      SettingText{"size", "", "", [](Settings& to, Text text) { to.size = parse_size(text); },
                  [](const Settings& from) { return to_string(from.size); }},
      SettingText{"rule", "", "",
                  [](Settings& to, Text text) { to.automaton.rule = parse_rule(text).rule; },
                  [](const Settings& from) { return to_string(from.automaton.rule); }},
      SettingText{"edges", "", "",
                  [](Settings& to, Text text) { to.automaton.edges = parse_edges(text); },
                  [](const Settings& from) { return to_string(from.automaton.edges); }},
      SettingText{"density", "", "",
                  [](Settings& to, Text text) { to.density = parse_density(text); },
                  [](const Settings& from) { return fmt::format("{}", from.density); }},
      count("seed", "", &Settings::seed, 0, std::numeric_limits<std::uint64_t>::max()),
      SettingText{"ios-players", "", "",
                  [](Settings& to, Text text) {
                    const auto both = static_cast<int>(parse_count(text, 0, 15));
                    to.ios_levels = {both / 4, both % 4};
                  },
                  [](const Settings& from) {
                    return std::to_string(4 * from.ios_levels[0] + from.ios_levels[1]);
                  }},
  };
  return all;
}

std::span<const SettingText> game_settings() {
  static const std::array all{
      count("players", "2 to 4", &Settings::players, 2, kMaxColors),
      choice("passing", "forbidden|free|bank", "What becomes of actions that are not spent",
             &Settings::passing),
      count("actions-per-turn", "Gained at the start of each turn", &Settings::actions_per_turn, 1,
            kMostActionsPerTurn),
      count("generations-per-turn", "Stepped at the end of each turn",
            &Settings::generations_per_turn, 1, kMostGenerationsPerTurn),
      count("round-limit", "End after this many rounds; 0 for never", &Settings::round_limit, 0,
            kMostRounds),
      choice("limit-result", "draw|population", "How the round limit ends the game",
             &Settings::limit_result),
      choice("repetition", "off|on", "Whether a position's third time is a draw",
             &Settings::repetition_draws),
      SettingText{"clock", "SECONDS[+BONUS]",
                  "Each player's time, and what a turn adds; 0 for none", read_clock,
                  [](const Settings& from) {
                    return fmt::format("{}+{}", from.clock_seconds, from.bonus_seconds);
                  }},
      choice("start", "mirrored|halves", "A random start all over, or a half to each player",
             &Settings::start),
  };
  return all;
}

}  // namespace golad
