#pragma once

#include <atomic>
#include <mutex>

#include "core/analysis/soups/soup_sampler.h"
#include "viewer/ui/state/worker_thread.h"

namespace golad::viewer {

/// Samples soups on a thread of its own, for as long as the window keeps looking at what it finds.
class BackgroundSearch {
 public:
  /// A search of one rule rests after so long, until it is asked for more.
  static constexpr double kSecondsOfSearch = 120;
  /// So often the window is woken, to move the pictures on.
  static constexpr double kSecondsOfTick = 0.125;

  struct Progress {
    Rule rule;
    std::uint64_t soups = 0;
    std::uint64_t settled_soups = 0;
    std::vector<analysis::SoupSampler::CountedFind> finds = {};
    bool has_ended = false;
  };

  /// Why there can be no search under the rule of such a board, or nothing if there can.
  [[nodiscard]] static std::optional<std::string> why_not(const Rule& rule, int colors);

  explicit BackgroundSearch(Inbox& inbox);

  /// Once a frame. Another rule than the last starts the search afresh, and a second without a call
  /// pauses it.
  [[nodiscard]] std::shared_ptr<const Progress> look(const Rule& rule);
  /// Goes on with a search that has ended.
  void search_more();
  [[nodiscard]] bool at_rest() const { return worker_.at_rest() && ticker_.at_rest(); }

 private:
  [[nodiscard]] bool is_watched() const;
  [[nodiscard]] std::optional<double> sample_for_a_while();
  [[nodiscard]] std::optional<double> tick() const;

  Inbox& inbox_;

  // Shared; the first under `mutex_`.
  mutable std::mutex mutex_;
  std::shared_ptr<const Progress> progress_;
  std::atomic<double> last_look_ = 0;

  // The worker's own.
  std::optional<analysis::SoupSampler> sampler_;
  Rule sampled_rule_;
  std::stop_token sampled_stop_;
  double seconds_left_ = 0;

  WorkerThread worker_;
  WorkerThread ticker_;
  /// Renewed with each change of rule.
  JobStop search_stop_;
};

}  // namespace golad::viewer
