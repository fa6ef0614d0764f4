#include "core/game/setting_text.h"

#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <vector>

#include "core/base/error.h"
#include "core/io/text.h"
#include "core/io/value_parsers.h"
#include "core/rules/rule_text.h"

namespace golad {
namespace {

constexpr std::string_view kHuman = "human";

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
    return parse_integer(trimmed(part), 0, kMostClockSeconds);
  };
  settings.clock_seconds = seconds(text.substr(0, plus));
  settings.bonus_seconds = plus == std::string_view::npos ? 0 : seconds(text.substr(plus + 1));
}

/// A number for each player, with slashes between. Those that are left out are 0.
SettingText count_each(std::string_view name, std::string_view help,
                       std::array<std::int64_t, kMaxColors> Settings::*field, std::int64_t most) {
  const auto read = [=](Settings& settings, std::string_view text) {
    const std::vector each = split(text, "/");
    if (each.size() > kMaxColors || std::ranges::count(text, '/') >= std::ssize(each))
      throw BadInput("should be a number, or one for each player, such as 0/50/100, not " +
                     in_quotes(text));
    settings.*field = {};
    for (std::size_t player = 0; player < each.size(); ++player)
      (settings.*field)[player] = parse_integer(trimmed(each[player]), 0, most);
  };
  const auto write = [=](const Settings& settings) {
    std::vector each =
        vector_of(settings.*field, [](auto number) { return std::to_string(number); });
    while (each.size() > 1 && each.back() == "0") each.pop_back();
    return join(each, "/");
  };
  return {name, "RED[/BLUE...]", help, read, write};
}

/// One up to `last`, by its name or its rank. `others` begins the list of choices in a refusal.
Level level_named(std::string_view text, Level last, std::string_view others = "") {
  const std::string name = lowercase(text);
  for (int number = 1; number <= static_cast<int>(last); ++number) {
    const auto level = static_cast<Level>(number);
    if (name == name_of(level) || (number <= kRanks && name == fmt::format("rank{}", number)))
      return level;
  }
  fail_expecting(
      fmt::format("{}{}{}", others, last > Level::Master ? "planter, raider, " : "", kLevelChoices),
      text);
}

void read_seats(Settings& settings, std::string_view text) {
  const std::vector seats = split(text, ", \t");
  if (seats.empty() || seats.size() > kMaxColors)
    throw BadInput("should name 1 to 4 seats, such as human,expert, not " + in_quotes(text));
  settings.ai = {};
  for (std::size_t player = 0; player < seats.size(); ++player) {
    if (lowercase(seats[player]) != kHuman)
      settings.ai[player] = level_named(seats[player], Level::Master, "human, ");
  }
}

std::string write_seats(const Settings& settings) {
  return join(std::span(settings.ai).first(settings.players), ",",
              [](std::optional<Level> level) { return level ? name_of(*level) : kHuman; });
}

}  // namespace

std::span<const SettingText> all_settings() {
  using Text = std::string_view;
  static const std::array all{
      SettingText{"size", "", "", [](Settings& to, Text text) { to.size = parse_size(text); },
                  [](const Settings& from) { return to_string(from.size); }},
      SettingText{"rule", "", "",
                  [](Settings& to, Text text) { to.automaton.rule = parse_rule_alone(text); },
                  [](const Settings& from) { return to_string(from.automaton.rule); }},
      SettingText{"edges", "", "",
                  [](Settings& to, Text text) { to.automaton.edges = parse_edges(text); },
                  [](const Settings& from) { return to_string(from.automaton.edges); }},
      SettingText{"density", "", "",
                  [](Settings& to, Text text) { to.density = parse_density(text); },
                  [](const Settings& from) { return fmt::format("{}", from.density); }},
      count("seed", "", &Settings::seed, 0, std::numeric_limits<std::uint64_t>::max()),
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
      count("final-generations", "Stepped after the last round, before that count",
            &Settings::final_generations, 0, kMostGenerationsPerTurn),
      count_each("komi", "Cells added to each player's at that count", &Settings::komi, kMostKomi),
      count_each("head-start", "More actions for each player's first turn", &Settings::head_start,
                 kMostActionsPerTurn),
      choice("repetition", "off|on", "Whether a position's third time is a draw",
             &Settings::repetition_draws),
      SettingText{"clock", "SECONDS[+BONUS]",
                  "Each player's time, and what a turn adds; 0 for none", read_clock,
                  [](const Settings& from) {
                    return fmt::format("{}+{}", from.clock_seconds, from.bonus_seconds);
                  }},
      choice("start", "mirrored|halves|homelands|even",
             "A random start all over, a half or a small country\n"
             "to each player, or one that the AI finds level",
             &Settings::start),
      choice("swap", "off|on", "Whether blue may answer the first turn by taking red's side",
             &Settings::swap_rule),
      SettingText{"seats", "RED,BLUE,...",
                  "Who plays: human (default), or the AI as rank1 to\n"
                  "rank20, beginner, greedy, skilled, expert or master",
                  read_seats, write_seats},
  };
  return all;
}

const SettingText& setting_named(std::string_view name) {
  return *std::ranges::find(all_settings(), name, &SettingText::name);
}

std::vector<std::string_view> seat_names() {
  std::vector<std::string_view> names{kHuman};
  names.insert(names.end(), kLevelNames.begin(), kLevelNames.begin() + kRanks);
  return names;
}

Level parse_level(std::string_view text) { return level_named(text, Level::Master); }

Level parse_level_or_rival(std::string_view text) { return level_named(text, Level::Raider); }

std::string title_of(Level level) {
  return name_of(level).starts_with("rank") ? fmt::format("Rank {}", rank_of(level))
                                            : capitalized(name_of(level));
}

}  // namespace golad
