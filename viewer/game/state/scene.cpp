#include "viewer/game/state/scene.h"

namespace golad::viewer {
namespace {

constexpr std::int64_t kMostScenes = 8;
constexpr double kMostFilmedCells = 1 << 20;
constexpr std::int64_t kMostFilmedGenerations = 256;

}  // namespace

std::shared_ptr<const Scene> make_scene(const Position& position, const Sight& sight) {
  auto scene = std::make_shared<Scene>();
  scene->region = intersection(sight.view.region, position.bounds());
  if (scene->region.empty()) return scene;
  if (sight.close_up) {
    scene->cells = position.read(scene->region);
    scene->next = position.future_of(scene->region, 1);
  } else {
    scene->frame = draw_frame(position.stepper(), {scene->region, sight.view.block}, sight.palette);
  }
  return scene;
}

Film make_film(const Position& position, const Sight& sight, std::int64_t generations) {
  const Rect region = intersection(sight.view.region, position.bounds());
  if (region.empty() || region.size().cells() > kMostFilmedCells ||
      generations > kMostFilmedGenerations)
    return {};
  const std::int64_t count = std::min(generations, kMostScenes);
  Film film;
  Board cells = position.read(region);
  for (std::int64_t index = 1; index <= count; ++index) {
    Board next = position.future_of(region, generations * index / count);
    if (sight.close_up) {
      film.push_back(std::make_shared<Scene>(Scene{region, std::move(cells), next, nullptr}));
    } else {
      const std::int64_t block = sight.view.block;
      auto frame = std::make_shared<Frame>(
          Frame{{region, block}, {}, draw_board(cells, block, sight.palette)});
      film.push_back(std::make_shared<Scene>(Scene{region, {}, {}, std::move(frame)}));
    }
    cells = std::move(next);
  }
  return film;
}

}  // namespace golad::viewer
