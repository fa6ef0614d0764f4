#include "viewer/game/state/scene.h"

#include <algorithm>

#include "core/platform/system.h"
#include "viewer/game/state/land_pictures.h"

namespace golad::viewer {
namespace {

constexpr std::int64_t kLongestOverview = 256;
constexpr std::int64_t kMostScenes = 32;
constexpr std::int64_t kFewestScenes = 4;
/// Drawing an animation must not take much longer than stepping its generations.
constexpr double kMostAnimatedCells = kInBrowser ? 1 << 26 : 1 << 28;

std::shared_ptr<Scene> scene_in(Stepper& stepper, const SceneRequest& request) {
  auto scene = std::make_shared<Scene>();
  scene->region = intersection(request.view.region, Rect::of(stepper.size()));
  if (scene->region.empty()) return scene;
  if (request.close_up) {
    scene->next = scene->cells = stepper.read(scene->region);
  } else {
    scene->frame = draw_frame(stepper, {scene->region, request.view.block}, request.palette);
  }
  return scene;
}

}  // namespace

void SceneMaker::follow(const Game& game, const Palette& palette) {
  if (game.standing() == standing_ && game.staged() == staged_ && palette == palette_) return;
  standing_ = game.standing();
  staged_ = game.staged();
  palette_ = palette;
  preview_.reset();
  summary_.reset();
}

std::shared_ptr<const Scene> SceneMaker::scene_of(const Game& game, const SceneRequest& request) {
  follow(game, request.palette);
  const Position& position = game.position();
  if (!request.previews || game.standing().result) {
    const std::shared_ptr scene = scene_in(position.stepper(), request);
    if (request.close_up && !scene->region.empty())
      scene->next = position.future_of(scene->region, 1);
    return scene;
  }
  if (!preview_) {
    preview_ = cpu_loader()(position.read(position.bounds()), game.settings().automaton);
    preview_->advance(game.settings().generations_per_turn);
  }
  return scene_in(*preview_, request);
}

std::shared_ptr<const SceneSummary> SceneMaker::summary_of(const Game& game,
                                                           const Palette& palette) {
  follow(game, palette);
  if (summary_) return summary_;
  const Position& position = game.position();
  const Settings& settings = game.settings();
  auto summary = std::make_shared<SceneSummary>();
  summary->overview =
      draw_frame(position.stepper(),
                 {position.bounds(), block_to_fit(settings.size, kLongestOverview)}, palette);
  if (const Growth* growth = growth_in(settings)) {
    summary->land = position.with_board(
        [&](const Board& board) { return ai::LandMap(board, settings, game.standing(), *growth); });
    summary->shares = summary->land->shares();
    if (!game.standing().result) summary->tint = draw_land_to_come(*summary->land, palette);
  }
  return summary_ = std::move(summary);
}

void animate_generations(const Position& position, const SceneRequest& request,
                         std::int64_t generations,
                         const std::function<void(std::shared_ptr<const Scene>, double)>& show) {
  const double cells = intersection(request.view.region, position.bounds()).size().cells() + 1;
  const auto affordable = static_cast<std::int64_t>(kMostAnimatedCells / cells);
  const std::int64_t count =
      std::min(generations, std::clamp(affordable, kFewestScenes, kMostScenes));
  const double seconds = generations == 1 ? 0.3 : generations < 100 ? 0.7 : 1.6;
  for (std::int64_t index = 0; index < count; ++index) {
    const std::shared_ptr scene = scene_in(position.stepper(), request);
    position.stepper().advance(generations * (index + 1) / count - generations * index / count);
    if (request.close_up && !scene->region.empty()) scene->next = position.read(scene->region);
    show(scene, seconds / static_cast<double>(count));
  }
}

}  // namespace golad::viewer
