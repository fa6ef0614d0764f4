#pragma once

#include <optional>

#include "net/server/store_queue.h"

namespace golad::net {

/// Finds out whether a turn could be played and stored now, by sending a trial the same way. It
/// lives on the server's thread.
class HealthCheck {
 public:
  /// A report is told what is wrong, or nothing.
  using Report = std::function<void(std::optional<std::string_view> trouble)>;

  HealthCheck(WorkerPools& pools, StoreQueue& store) : pools_(pools), store_(store) {}

  /// A result serves for a second, so that asking often costs no more.
  void ask(Report report, double now);
  /// Fails a trial that takes too long.
  void tick(double now);
  /// Notes the commit of a game's own changes, which may need room on the disk where the trial's do
  /// not.
  void note_commit(bool has_failed, double now);

 private:
  void begin_trial(double now);
  void conclude(std::optional<std::string_view> trouble, double now);

  WorkerPools& pools_;
  StoreQueue& store_;
  std::vector<Report> waiting_;
  std::optional<double> trial_began_;
  /// What is wrong if the trial gets no further.
  std::string_view stuck_on_;
  std::optional<std::string_view> trouble_;
  double result_holds_until_ = 0;
  double failed_commit_counts_until_ = 0;
};

}  // namespace golad::net
