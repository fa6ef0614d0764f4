#pragma once

#include "viewer/game/state/game_thread.h"
#include "viewer/game/state/land_pictures.h"

namespace golad::viewer {

/// What a player on a large board is about to use, and what it would cost and gain where it points.
class GameTools {
 public:
  GameTools(GameThread& thread, Inbox& inbox) : thread_(thread), inbox_(inbox) {}

  void begin_game(const GameSnapshot& game);
  void next_brush();

  [[nodiscard]] const std::vector<Stamp>& stamps() const { return stamps_; }
  /// As it is turned. Null if the game has none.
  [[nodiscard]] const std::shared_ptr<const Stamp>& stamp() const { return stamp_; }
  void take_stamp(std::size_t index);
  /// It stays for later games.
  void take_own(const Stamp& stamp);
  void turn_stamp(Transform transform);

  /// Once a frame, with the cell under the pointer if a person can act there.
  void point_at(std::optional<Point> cell, std::int64_t radius,
                const std::shared_ptr<const GameSnapshot>& game, const Palette& palette);
  /// In actions. It may be a frame or two behind the pointer.
  [[nodiscard]] std::optional<std::int64_t> cost() const { return cost_; }
  /// The land that the chosen seed would claim.
  [[nodiscard]] const std::optional<LandGain>& gain() const { return gain_; }
  [[nodiscard]] bool holds_seed() const { return brush == Brush::Stamp && holds_seed_; }

  Brush brush = Brush::Kill;

 private:
  struct Aim {
    Point cell;
    std::int64_t radius = 0;
    Brush brush = Brush::Kill;
    std::shared_ptr<const Stamp> stamp;
    std::shared_ptr<const GameSnapshot> game;

    friend bool operator==(const Aim&, const Aim&) = default;
  };

  void ask_cost(const Aim& aim);
  void find_gain(const Aim& aim, const Palette& palette);

  GameThread& thread_;
  Inbox& inbox_;
  std::vector<Stamp> stamps_;
  std::vector<Stamp> own_stamps_;
  std::shared_ptr<const Stamp> stamp_;
  bool holds_seed_ = false;
  std::size_t seeds_ = 0;

  std::optional<Aim> aim_;
  std::optional<Aim> costed_;
  bool awaits_cost_ = false;
  std::optional<std::int64_t> cost_;
  std::optional<LandGain> gain_;
};

}  // namespace golad::viewer
