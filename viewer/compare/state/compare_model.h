#pragma once

#include <filesystem>

#include "commands/bench/verdict.h"
#include "core/io/text_reader.h"
#include "viewer/compare/state/compare_run.h"
#include "viewer/compare/state/speed_lines.h"
#include "viewer/ui/state/worker_thread.h"

namespace golad::viewer {

/// All that a picture of the results shows.
struct CompareSlide {
  /// Of this machine once its run has ended, or else of the one file that is shown.
  std::optional<Verdict> verdict;
  SpeedLines chart;
};

/// What the comparison needs from outside.
struct CompareServices {
  ComparePlan plan;
  /// It is called on the comparison's thread. The state has no fonts of its own.
  std::function<Picture(const CompareSlide&)> draw_slide;
};

/// "CPU against GPU": a run on a thread of its own, and other people's results beside it.
class CompareModel {
 public:
  CompareModel(CompareServices services, Inbox& inbox);

  /// The new run's results take the place of the last one's.
  void start(const Palette& palette);
  /// What has been measured stays.
  void cancel();
  [[nodiscard]] bool is_running() const;
  [[nodiscard]] const CompareProgress& progress() const { return progress_; }
  /// What is going on, or what to do next. Empty once there is a verdict.
  [[nodiscard]] std::string status() const;
  [[nodiscard]] const CompareSlide& slide() const { return slide_; }
  /// This machine's, if there are any, and then those that were added.
  [[nodiscard]] const std::vector<BenchResults>& results() const { return results_; }

  /// Takes what `golad bench` saves as JSON. Throws `BadInput`.
  void add(TextReader text);
  [[nodiscard]] bool has_added() const { return !added_.empty(); }
  /// The name of each and its verdict's headline, unless the slide has that verdict.
  [[nodiscard]] const std::vector<std::pair<std::string, std::string>>& headlines_of_added() const {
    return headlines_;
  }
  void remove_added();
  /// Saves all that the chart shows, as .png or as any report of `golad bench`.
  void save(const std::filesystem::path& path);

 private:
  void show(CompareProgress progress);
  void gather_results();

  const CompareServices services_;
  Inbox& inbox_;
  CompareProgress progress_;
  Machine machine_;
  std::vector<BenchResults> added_;
  std::vector<BenchResults> results_;
  CompareSlide slide_;
  std::vector<std::pair<std::string, std::string>> headlines_;
  WorkerThread thread_;
  JobStop run_stop_;
};

}  // namespace golad::viewer
