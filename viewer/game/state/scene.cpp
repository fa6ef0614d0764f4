#include "viewer/game/state/scene.h"

#include <algorithm>

#include "core/platform/system.h"
#include "viewer/game/state/land_pictures.h"

namespace golad::viewer {
namespace {

constexpr std::int64_t kLongestOverview = 256;
constexpr std::int64_t kMostScenes = 32;
constexpr std::int64_t kFewestScenes = 4;
/// Drawing a film must not take much longer than stepping it.
constexpr double kMostFilmedCells = kInBrowser ? 1 << 26 : 1 << 28;

std::shared_ptr<Scene> scene_in(Stepper& stepper, const Sight& sight) {
  auto scene = std::make_shared<Scene>();
  scene->region = intersection(sight.view.region, Rect::of(stepper.size()));
  if (scene->region.empty()) return scene;
  if (sight.close_up) {
    scene->next = scene->cells = stepper.read(scene->region);
  } else {
    scene->frame = draw_frame(stepper, {scene->region, sight.view.block}, sight.palette);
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
  survey_.reset();
}

std::shared_ptr<const Scene> SceneMaker::scene_of(const Game& game, const Sight& sight) {
  follow(game, sight.palette);
  const Position& position = game.position();
  if (!sight.previews || game.standing().result) {
    const std::shared_ptr scene = scene_in(position.stepper(), sight);
    if (sight.close_up && !scene->region.empty())
      scene->next = position.future_of(scene->region, 1);
    return scene;
  }
  if (!preview_) {
    preview_ = cpu_loader()(position.read(position.bounds()), game.settings().automaton);
    preview_->advance(game.settings().generations_per_turn);
  }
  return scene_in(*preview_, sight);
}

std::shared_ptr<const Survey> SceneMaker::survey_of(const Game& game, const Palette& palette) {
  follow(game, palette);
  if (survey_) return survey_;
  const Position& position = game.position();
  const Settings& settings = game.settings();
  auto survey = std::make_shared<Survey>();
  survey->overview =
      draw_frame(position.stepper(),
                 {position.bounds(), block_to_fit(settings.size, kLongestOverview)}, palette);
  if (const Growth* growth = growth_in(settings)) {
    survey->land = position.with_board(
        [&](const Board& board) { return ai::LandMap(board, settings, game.standing(), *growth); });
    survey->shares = survey->land->shares();
    if (!game.standing().result) survey->tint = draw_land_to_come(*survey->land, palette);
  }
  return survey_ = std::move(survey);
}

void film_generations(const Position& position, const Sight& sight, std::int64_t generations,
                      const std::function<void(std::shared_ptr<const Scene>, double)>& show) {
  const double cells = intersection(sight.view.region, position.bounds()).size().cells() + 1;
  const auto affordable = static_cast<std::int64_t>(kMostFilmedCells / cells);
  const std::int64_t count =
      std::min(generations, std::clamp(affordable, kFewestScenes, kMostScenes));
  const double seconds = generations == 1 ? 0.3 : generations < 100 ? 0.7 : 1.6;
  for (std::int64_t index = 0; index < count; ++index) {
    const std::shared_ptr scene = scene_in(position.stepper(), sight);
    position.stepper().advance(generations * (index + 1) / count - generations * index / count);
    if (sight.close_up && !scene->region.empty()) scene->next = position.read(scene->region);
    show(scene, seconds / static_cast<double>(count));
  }
}

}  // namespace golad::viewer
