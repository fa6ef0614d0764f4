#pragma once

#include <array>

#include "core/board/palette.h"
#include "core/formats/writers.h"
#include "core/game/level.h"
#include "core/io/text_reader.h"
#include "core/platform/system.h"

namespace golad::viewer {

/// Whose server a game is on: this program's, for this machine or for its network, or another.
enum class Venue : std::uint8_t { ThisMachine, ThisNetwork, Server };
inline constexpr std::array<std::string_view, 3> kVenueNames{"machine", "network", "server"};

/// What the viewer remembers from one run to the next.
struct Preferences {
  /// Generations a second. One level further is as fast as possible.
  static constexpr std::array kSpeeds{1, 2, 5, 10, 20, 30, 60, 200, 1000, 5000};
  static constexpr int kFullSpeed = kSpeeds.size();
  /// Past that, the plane takes steps of two to these powers, and last of all steps that grow. On
  /// a board, and in the next run, those levels are full speed.
  static constexpr std::array kLogSteps{8, 12, 16, 20, 24, 32, 40};
  static constexpr int kHyperspeed = kFullSpeed + kLogSteps.size() + 1;
  static constexpr std::array kScalePercents{50, 75, 100, 125, 150, 175, 200, 250, 300};
  static constexpr int kBiggestStep = 1'000'000'000;
  static constexpr int kLeastRewindMebibytes = 16;
  static constexpr int kMostRewindMebibytes = 1 << 20;

  bool animate = true;
  /// Also gives each player a shape.
  bool color_blind = false;
  bool grid = true;
  bool minimap = true;
  bool side_panel = true;
  bool logarithmic_graph = false;
  int speed_level = 5;
  int big_step = 100;
  int rewind_mebibytes = kInBrowser ? 256 : 1024;
  int brush_width = 1;
  int fill_percent = 50;
  bool evaluation_bar = true;
  /// The last that was given a seat.
  Level opponent = Level::Greedy;
  /// Of the size that the desktop asks for text and panels.
  int scale_percent = 100;
  /// A bit for each lesson of the tutorial, from the lowest.
  int lessons_won = 0;
  /// What the others in a game on a server see.
  std::string name{};
  /// Where games are hosted, and the server's address if that is elsewhere.
  Venue venue = kInBrowser ? Venue::Server : Venue::ThisNetwork;
  std::string server{};
  bool mute = false;
  /// The code of a `Language`, or nothing for the system's.
  std::string language{};

  /// To the next of `kScalePercents` that is larger, for 1, or smaller, for -1. 0 goes to 100.
  void step_scale(int direction);
  [[nodiscard]] const Palette& palette() const {
    return color_blind ? kColorBlindPalette : kStandardPalette;
  }

  friend bool operator==(const Preferences&, const Preferences&) = default;
};

/// Those that the text leaves out stay as they are. Throws `BadInput`, naming the line.
void read_preferences(TextReader text, Preferences& preferences);
void write_preferences(const Preferences& preferences, const Sink& sink);

}  // namespace golad::viewer
