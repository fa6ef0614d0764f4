#pragma once

#include <memory>
#include <vector>

#include "core/ai/land/land_map.h"
#include "core/game/game.h"
#include "viewer/shell/state/frame.h"

namespace golad::viewer {

/// What the window wants to see of a game.
struct Sight {
  View view;
  /// Whether cells are large enough to be drawn one by one, with their dots.
  bool close_up = false;
  Palette palette = kStandardPalette;
  /// Whether to show the board as this turn will leave it.
  bool previews = false;

  friend bool operator==(const Sight&, const Sight&) = default;
};

/// Part of a game's board: close up as cells, and otherwise as a frame.
struct Scene {
  Rect region;
  Board cells;
  Board next;
  std::shared_ptr<const Frame> frame;
};

/// What is known of all of a large board, whatever is in sight.
struct Survey {
  std::shared_ptr<const Frame> overview;
  // The rest is for a game for land.
  std::optional<ai::LandMap> land;
  ai::Shares shares{};
  /// The land to come, to be drawn over the board.
  std::shared_ptr<const Frame> tint;
};

/// Draws one game, and keeps what is costly for as long as its board stays the same.
class SceneMaker {
 public:
  [[nodiscard]] std::shared_ptr<const Scene> scene_of(const Game& game, const Sight& sight);
  [[nodiscard]] std::shared_ptr<const Survey> survey_of(const Game& game, const Palette& palette);

 private:
  void follow(const Game& game, const Palette& palette);

  Standing standing_;
  std::vector<Action> staged_;
  Palette palette_{};
  std::unique_ptr<Stepper> preview_;
  std::shared_ptr<const Survey> survey_;
};

/// Steps the board, and gives `show` scenes of the way there, each with its seconds on screen.
void film_generations(const Position& position, const Sight& sight, std::int64_t generations,
                      const std::function<void(std::shared_ptr<const Scene>, double)>& show);

}  // namespace golad::viewer
