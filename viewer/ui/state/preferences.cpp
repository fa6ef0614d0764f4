#include "viewer/ui/state/preferences.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/error.h"
#include "core/game/setting_text.h"
#include "core/io/text.h"
#include "core/io/value_parsers.h"
#include "core/timeline/edits.h"

namespace golad::viewer {
namespace {

constexpr std::string_view kHeading = "GOLAD settings 5";
constexpr std::array<std::string_view, 5> kHeadings{
    "GOLAD settings 1", "GOLAD settings 2", "GOLAD settings 3", "GOLAD settings 4", kHeading};
constexpr std::string_view kUnlimited = "unlimited";
constexpr std::string_view kSystemsLanguage = "system";

struct Switch {
  std::string_view name;
  bool Preferences::*value;
};

struct Number {
  std::string_view name;
  int Preferences::*value;
  int least;
  int most;
};

constexpr auto kSwitches = std::to_array<Switch>({
    {"animate", &Preferences::animate},
    {"color-blind", &Preferences::color_blind},
    {"evaluation-bar", &Preferences::evaluation_bar},
    {"grid", &Preferences::grid},
    {"minimap", &Preferences::minimap},
    {"mute", &Preferences::mute},
    {"side-panel", &Preferences::side_panel},
    {"logarithmic-graph", &Preferences::logarithmic_graph},
});

constexpr auto kNumbers = std::to_array<Number>({
    {"big-step", &Preferences::big_step, 2, Preferences::kBiggestStep},
    {"rewind-mebibytes", &Preferences::rewind_mebibytes, Preferences::kLeastRewindMebibytes,
     Preferences::kMostRewindMebibytes},
    {"brush-width", &Preferences::brush_width, 1, edits::kWidestBrush},
    {"lessons-won", &Preferences::lessons_won, 0, 1 << 30},
    {"fill-percent", &Preferences::fill_percent, 1, 100},
    {"scale-percent", &Preferences::scale_percent, Preferences::kScalePercents.front(),
     Preferences::kScalePercents.back()},
});

std::string speed_text(int level) {
  return level >= Preferences::kFullSpeed ? std::string(kUnlimited)
                                          : std::to_string(Preferences::kSpeeds[level]);
}

int parse_speed(std::string_view text) {
  std::vector<std::string> names;
  for (int level = 0; level <= Preferences::kFullSpeed; ++level) names.push_back(speed_text(level));
  return static_cast<int>(
      parse_choice(text, std::vector<std::string_view>(names.begin(), names.end())));
}

void read_setting(std::string_view name, std::string_view value, Preferences& preferences) {
  const auto toggle = std::ranges::find(kSwitches, name, &Switch::name);
  const auto number = std::ranges::find(kNumbers, name, &Number::name);
  if (toggle != kSwitches.end()) {
    preferences.*toggle->value = parse_switch(value);
  } else if (number != kNumbers.end()) {
    preferences.*number->value = static_cast<int>(parse_count(value, number->least, number->most));
  } else if (name == "speed") {
    preferences.speed_level = parse_speed(value);
  } else if (name == "opponent") {
    preferences.opponent = parse_level(value);
  } else if (name == "language") {
    // Another GOLAD may have a language that this one lacks, so any code is kept.
    preferences.language = value == kSystemsLanguage ? "" : value;
  } else if (name == "host-on") {
    preferences.venue = static_cast<Venue>(parse_choice(value, kVenueNames));
  } else {
    throw BadInput("there is no setting " + in_quotes(name));
  }
}

}  // namespace

void Preferences::step_scale(int direction) {
  const auto larger = std::ranges::upper_bound(kScalePercents, scale_percent);
  const auto not_smaller = std::ranges::lower_bound(kScalePercents, scale_percent);
  if (direction == 0) scale_percent = 100;
  if (direction > 0 && larger != kScalePercents.end()) scale_percent = *larger;
  if (direction < 0 && not_smaller != kScalePercents.begin()) scale_percent = *(not_smaller - 1);
}

void read_preferences(TextReader text, Preferences& preferences) {
  bool has_heading = false;
  for (text.skip_space(); text.peek() != TextReader::kEnd; text.skip_space()) {
    const std::string typed = text.take_line(2 * TextReader::kLookahead);
    const std::string line = lowercase(typed);
    const std::vector words = split(std::string_view(line).substr(0, line.find('#')), " \t=");
    if (words.empty()) continue;
    if (!has_heading) {
      has_heading = std::ranges::any_of(
          kHeadings, [&](std::string_view heading) { return words == split(lowercase(heading)); });
      if (!has_heading) text.fail(fmt::format("expected \"{}\"", kHeading));
    } else if (words[0] == "name" || words[0] == "server") {
      // All the rest of the line, since a name may have any character.
      std::string_view value =
          trimmed(std::string_view(typed).substr(line.find(words[0]) + words[0].size()));
      if (value.starts_with('=')) value = trimmed(value.substr(1));
      (words[0] == "name" ? preferences.name : preferences.server) = value;
    } else if (words.size() != 2) {
      text.fail("expected a setting and its value");
    } else {
      at_place(text.place(), [&] { read_setting(words[0], words[1], preferences); });
    }
  }
}

void write_preferences(const Preferences& preferences, const Sink& sink) {
  sink(fmt::format("{}\nopponent {}\nspeed {}\n", kHeading, name_of(preferences.opponent),
                   speed_text(preferences.speed_level)));
  for (const Number& each : kNumbers)
    sink(fmt::format("{} {}\n", each.name, preferences.*each.value));
  for (const Switch& each : kSwitches) {
    sink(fmt::format("{} {}\n", each.name, switch_text(preferences.*each.value)));
  }
  sink(fmt::format("language {}\n",
                   preferences.language.empty() ? kSystemsLanguage : preferences.language));
  sink(fmt::format("host-on {}\nname = {}\nserver = {}\n",
                   kVenueNames[static_cast<int>(preferences.venue)], preferences.name,
                   preferences.server));
}

}  // namespace golad::viewer
