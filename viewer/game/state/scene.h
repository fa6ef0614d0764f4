#pragma once

#include <memory>
#include <vector>

#include "core/ai/land/land_map.h"
#include "core/game/game.h"
#include "viewer/ui/state/frame.h"

namespace golad::viewer {

/// What the window wants to see of a game.
struct SceneRequest {
  Viewport view;
  /// Whether cells are large enough to be drawn one by one, with their dots.
  bool close_up = false;
  Palette palette = kStandardPalette;
  /// Whether to show the board as this turn will leave it.
  bool previews = false;

  friend bool operator==(const SceneRequest&, const SceneRequest&) = default;
};

/// Part of a game's board: close up as cells, and otherwise as a frame.
struct Scene {
  Rect region;
  Board cells;
  Board next;
  std::shared_ptr<const Frame> frame;
};

/// What is known of all of a large board, whatever is in sight.
struct SceneSummary {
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
  [[nodiscard]] std::shared_ptr<const Scene> scene_of(const Game& game,
                                                      const SceneRequest& request);
  [[nodiscard]] std::shared_ptr<const SceneSummary> summary_of(const Game& game,
                                                               const Palette& palette);

 private:
  void follow(const Game& game, const Palette& palette);

  Standing standing_;
  std::vector<Action> staged_;
  Palette palette_{};
  std::unique_ptr<Stepper> preview_;
  std::shared_ptr<const SceneSummary> summary_;
};

/// Steps the board, and gives `show` scenes of the way there, each with its seconds on screen.
void animate_generations(const Position& position, const SceneRequest& request,
                         std::int64_t generations,
                         const std::function<void(std::shared_ptr<const Scene>, double)>& show);

}  // namespace golad::viewer
