#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/board/board.h"
#include "core/game/level.h"
#include "core/rules/rule.h"
#include "core/universe/notes.h"

namespace golad {

enum class Passing : std::uint8_t {
  /// A turn needs at least one action.
  Forbidden,
  /// Actions that are not spent are lost.
  Free,
  /// They are kept for later turns.
  Bank,
};

enum class LimitResult : std::uint8_t { Draw, Population };

enum class StartKind : std::uint8_t {
  /// Random, and the same for every player.
  Mirrored,
  /// Mirrored, with each of two players in one half.
  Halves,
  Pattern,
};

// Far above what anyone plays, and low enough that no turn can hang the program.
inline constexpr std::int64_t kMostActionsPerTurn = 1'000'000;
inline constexpr std::int64_t kMostGenerationsPerTurn = 10'000;
inline constexpr std::int64_t kMostRounds = 1'000'000'000;
inline constexpr std::int64_t kMostKomi = 1'000'000'000;
inline constexpr std::int64_t kMostClockSeconds = 10'000'000;

/// All that is agreed before a game. A seed gives the same start in every release.
struct Settings {
  Size size{10, 10};
  Automaton automaton;
  int players = 2;
  Passing passing = Passing::Bank;
  std::int64_t actions_per_turn = 1;
  std::int64_t generations_per_turn = 1;
  /// 0 for none.
  std::int64_t round_limit = 0;
  LimitResult limit_result = LimitResult::Draw;
  /// Cells that red gets at the count after the last round, since others have the last word.
  std::int64_t komi = 0;
  bool repetition_draws = true;
  /// Each player's time, or 0 for no clock, and what each of their turns adds to it.
  std::int64_t clock_seconds = 0;
  std::int64_t bonus_seconds = 0;
  /// Whether blue may answer the first turn by taking over red's side. For two players.
  bool swap_rule = false;
  /// The level of each seat that the AI plays, and nothing for a person.
  std::array<std::optional<Level>, kMaxColors> ai{};

  StartKind start = StartKind::Mirrored;
  double density = 0.5;
  std::uint64_t seed = 1;
  /// For `StartKind::Pattern`, and then of `size`.
  std::shared_ptr<const Board> pattern;
  /// Of that pattern, so that its author keeps the credit.
  Notes notes = {};

  [[nodiscard]] bool ends_in_count() const {
    return round_limit > 0 && limit_result == LimitResult::Population;
  }
  [[nodiscard]] std::int64_t komi_of(Cell color) const { return color == Cell::Red ? komi : 0; }
  /// Whether some seat is not the AI's.
  [[nodiscard]] bool has_person() const;

  /// Starts from `board`, with its size and as many players as it has colors.
  void start_from(Board board);

  friend bool operator==(const Settings&, const Settings&) = default;
};

struct Preset {
  std::string_view name;
  std::string_view description;
  Settings settings;
};

/// The first is the default.
[[nodiscard]] std::span<const Preset> presets();
[[nodiscard]] std::vector<std::string_view> preset_names();
/// Throws `BadInput` if there is none of that name.
[[nodiscard]] Settings preset(std::string_view name);

}  // namespace golad
