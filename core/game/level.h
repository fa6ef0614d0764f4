#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace golad {

/// How well the AI plays, from the weakest up. Then come two rivals for studies, who are experts
/// with one idea in a game for land: the planter never strikes, and the raider does whenever it
/// can.
enum class Level : std::uint8_t { Beginner, Greedy, Skilled, Expert, Master, Planter, Raider };

inline constexpr std::array kLevels{Level::Beginner, Level::Greedy, Level::Skilled, Level::Expert,
                                    Level::Master};
inline constexpr std::array<std::string_view, kLevels.size()> kLevelNames{
    "beginner", "greedy", "skilled", "expert", "master"};

inline constexpr std::array<std::string_view, 7> kLevelAndRivalNames{
    kLevelNames[0], kLevelNames[1], kLevelNames[2], kLevelNames[3],
    kLevelNames[4], "planter",      "raider"};

/// The largest limit that can be set on the positions that it weighs for a turn.
inline constexpr std::uint64_t kMostNodes = 1'000'000'000'000;

constexpr std::string_view name_of(Level level) {
  return kLevelAndRivalNames[static_cast<int>(level)];
}

constexpr std::string_view description_of(Level level) {
  constexpr std::array kLines{
      "Sees one generation ahead, and often misjudges that",
      "Takes the most cells that it can get this turn",
      "Weighs later generations and territory, but not your reply",
      "Looks at your best replies",
      "Full strength: searches for as long as it is given",
  };
  return kLines[static_cast<int>(level)];
}

}  // namespace golad
