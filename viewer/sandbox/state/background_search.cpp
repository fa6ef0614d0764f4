#include "viewer/sandbox/state/background_search.h"

#include "core/platform/stopwatch.h"

namespace golad::viewer {
namespace {

/// One generation of a wider rule's soup could not be stopped soon enough.
constexpr std::int64_t kWidestSearchedRange = 50;
constexpr double kSecondsForASoup = 4;
constexpr double kSecondsUnwatched = 1;

}  // namespace

std::optional<std::string> BackgroundSearch::why_not(const Rule& rule, int colors) {
  if (rule.range() > kWidestSearchedRange)
    return "soups are searched here only up to range " + std::to_string(kWidestSearchedRange);
  return analysis::why_no_census(Shape::of_plane(colors, rule));
}

BackgroundSearch::BackgroundSearch(Inbox& inbox)
    : inbox_(inbox),
      worker_(inbox, [this] { return sample_for_a_while(); }),
      ticker_(inbox, [this] { return tick(); }) {}

std::shared_ptr<const BackgroundSearch::Progress> BackgroundSearch::look(const Rule& rule) {
  last_look_ = steady_seconds();
  std::unique_lock lock(mutex_);
  const bool is_new = !progress_ || progress_->rule != rule;
  if (is_new) {
    progress_ = std::make_shared<Progress>(Progress{rule});
    search_stop_.renew();
  }
  std::shared_ptr progress = progress_;
  lock.unlock();
  if (is_new) {
    worker_.post([this, rule, stop = search_stop_.token()] {
      sampler_.reset();
      sampled_rule_ = rule;
      sampled_stop_ = stop;
      seconds_left_ = kSecondsOfSearch;
    });
  }
  // After any job, a thread takes up its idle one.
  if (!progress->has_ended && worker_.at_rest()) worker_.post([] {});
  if (ticker_.at_rest()) ticker_.post([] {});
  return progress;
}

void BackgroundSearch::search_more() {
  worker_.post([this] { seconds_left_ = kSecondsOfSearch; });
}

bool BackgroundSearch::is_watched() const {
  return steady_seconds() - last_look_ < kSecondsUnwatched;
}

std::optional<double> BackgroundSearch::sample_for_a_while() {
  const auto is_unwanted = [this] { return !is_watched() || sampled_stop_.stop_requested(); };
  if (is_unwanted() || seconds_left_ <= 0) return std::nullopt;
  if (!sampler_) sampler_.emplace(sampled_rule_);
  const Stopwatch watch;
  try {
    while (watch.seconds() < kSecondsOfTick / 2)
      sampler_->sample(WorkContext().within(kSecondsForASoup).stopped_when(is_unwanted));
  } catch (const Interrupted&) {  // NOLINT(bugprone-empty-catch): the next soup may be quicker
  }
  seconds_left_ -= watch.seconds();
  const auto progress = std::make_shared<Progress>(Progress{sampled_rule_, sampler_->soups(),
                                                            sampler_->settled_soups(),
                                                            sampler_->finds(), seconds_left_ <= 0});
  const std::lock_guard lock(mutex_);
  if (!sampled_stop_.stop_requested()) progress_ = progress;
  return 0;
}

std::optional<double> BackgroundSearch::tick() const {
  if (!is_watched()) return std::nullopt;
  inbox_.wake();
  return kSecondsOfTick;
}

}  // namespace golad::viewer
