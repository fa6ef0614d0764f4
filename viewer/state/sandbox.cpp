#include "viewer/state/sandbox.h"

#include <algorithm>
#include <utility>

#include "core/formats/open.h"
#include "viewer/viewer.h"

namespace golad::viewer {
namespace {

constexpr int kFirstSpeedLevel = 5;
constexpr double kSoupZoom = 3;
constexpr std::int64_t kLargestSoupShownWhole = 256;
/// Dead cells shown around a fitted pattern.
constexpr std::int64_t kFitMargin = 16;

}  // namespace

Sandbox::Sandbox(Simulation::StartEngine start_engine, std::function<void()> notify)
    : simulation_(std::move(start_engine), std::move(notify)) {
  set_speed_level(kFirstSpeedLevel);
}

void Sandbox::update(const Palette& palette) {
  const bool was_settled = simulation_.settled();
  const std::optional live = simulation_.take_live_bounds();
  const int shown = std::exchange(board_, simulation_.snapshot()).board_number;
  settled_ = was_settled;
  if (board_.board_number == 0) return;

  const Rect whole = Rect::of(board_.size);
  if (board_.board_number != shown) {
    camera_.set_board(board_.size);
    camera_.fit(whole);
    const bool is_large = std::max(whole.width, whole.height) > kLargestSoupShownWhole;
    if (opening_soup_ && is_large) camera_.look_at(whole, kSoupZoom);
  }
  if (live) camera_.fit(live->empty() ? whole : intersection(live->grown(kFitMargin), whole));
  simulation_.set_view(camera_.view(), palette);
  settled_ = was_settled && simulation_.settled();
}

void Sandbox::open(std::string title, std::function<World()> make, bool is_soup) {
  opening_soup_ = is_soup;
  simulation_.open(std::move(title), std::move(make));
  if (!is_soup) fit();
}

void Sandbox::open_pattern(const BuiltInPattern& pattern) {
  set_running(false);
  open(
      pattern.title, [&pattern] { return golad::open_pattern(pattern.open()); }, false);
}

void Sandbox::open_soup(int colors) {
  BoardOptions options;
  options.colors = colors;
  if (colors == kMaxColors) options.rule = RuleText{kQuadLife, colors, {}};
  const Soup soup{.seed = ++soup_seed_};
  open(
      "Random soup", [=] { return golad::open_soup(soup, kDefaultSoup, options); }, true);
  set_running(true);
}

void Sandbox::step(std::uint64_t generations) {
  if (running()) set_running(false);
  simulation_.step(generations);
}

void Sandbox::set_speed_level(int level) {
  speed_level_ = std::clamp(level, 0, kFullSpeed);
  simulation_.set_speed(speed_level_ == kFullSpeed ? std::nullopt
                                                   : std::optional<double>(kSpeeds[speed_level_]));
}

}  // namespace golad::viewer
