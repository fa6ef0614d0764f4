#pragma once

#include <atomic>

#include "commands/backends/backends.h"
#include "viewer/sandbox/state/pacer.h"
#include "viewer/sandbox/state/sandbox_tabs.h"
#include "viewer/sandbox/state/snapshot_maker.h"
#include "viewer/ui/state/preferences.h"
#include "viewer/ui/state/task.h"
#include "viewer/ui/state/worker_thread.h"

namespace golad::viewer {

enum class Playback : std::uint8_t { Paused, Forward, Backward };

[[nodiscard]] BackendOptions warning_to(Inbox& inbox, BackendOptions options);

/// Holds the `Timeline` of each tab on a thread of its own, and works on the one that shows. No
/// call waits for it: each leaves a job, and the results turn up in later snapshots. Jobs are done
/// in order, and what they throw goes to the inbox.
class SandboxThread {
 public:
  using Job = std::function<void(Timeline&)>;
  using LongJob = std::function<void(Timeline&, const WorkContext&)>;

  /// With no library, no board is kept.
  SandboxThread(BackendOptions backend, Inbox& inbox, Library* library);
  SandboxThread& operator=(SandboxThread&&) = delete;
  ~SandboxThread();

  // If a board does not open, the one before stays as it is. Otherwise `then` goes to the inbox.
  using Opened = std::function<void()>;
  void open(SandboxSource source, Placing placing, Opened then);
  /// Goes to the tab that has this entry of the library, or else opens the entry.
  void resume(std::string id, Placing placing, Opened then);
  /// Takes back the open board's entry: as another viewer has left it, or anew if it was deleted.
  void take_over(Opened then);
  /// As `SandboxTabs::restore`.
  void restore_tabs(std::vector<TabLabel> tabs);
  /// The tab that shows stays, so another must be resumed first.
  void close_tab(std::string id);
  /// Has the generation that shows saved. While the board runs, it otherwise is only now and then.
  void save_place();
  /// Has it saved, if that board is still the open one.
  void set_outlook(int board_number, Outlook outlook);

  // Without a board, these three do nothing.
  void act(Job job);
  /// Also ends playing backwards, which would leave the edit behind at once.
  void edit(Job job);
  void perform(std::string label, LongJob job, Task::Kind kind = Task::Kind::Ordinary);
  void switch_backend(EngineKind backend);

  void set_playback(Playback playback);
  /// As in `Preferences`.
  void set_speed(int level);
  // Both pause. Those that pile up are made as one.
  void step(std::int64_t generations);
  void go_to(Generation generation);
  /// Pauses, and ends the long job.
  void cancel();

  void set_budget(std::size_t bytes);
  /// For a job that has saved the timeline in a file of this name.
  void note_saved(std::string title);
  void set_view(Viewport view, const Palette& palette);
  void set_traces(std::optional<Traces::Kind> kind);

  [[nodiscard]] Playback playback() const { return playback_; }
  /// For a job that starts a backend of its own.
  [[nodiscard]] const BackendOptions& backend_options() const { return options_; }
  [[nodiscard]] std::shared_ptr<const SandboxSnapshot> snapshot() const;
  [[nodiscard]] std::optional<Task::Status> progress() const;
  [[nodiscard]] bool is_opening() const { return !opening_.expired(); }
  /// Whether a job that is posted now would be done on the board of that number.
  [[nodiscard]] bool stays_on(int board_number) const {
    return !is_opening() && snapshot()->board_number == board_number;
  }
  /// Whether jobs wait that will soon be done.
  [[nodiscard]] bool has_quick_jobs() const {
    return worker_.jobs() > 0 && !is_opening() && !task_.status();
  }
  /// Whether it is paused, and all that was asked for shows in the snapshot.
  [[nodiscard]] bool settled() const { return worker_.at_rest(); }

 private:
  /// To a generation, or from wherever the board is, and then some steps.
  struct Jump {
    std::optional<Generation> to;
    std::int64_t steps = 0;
    bool begun = false;
  };
  /// A generation that has never been reached. Jobs go on being done on the way there.
  struct Goal {
    Generation from;
    Generation to;
    Stopwatch age;
  };

  void post(std::function<void()> job);
  void plan_jump(const std::function<void(Jump&)>& plan);

  void post_opening(std::function<void()> job);

  // On the thread.
  void load(const SandboxSource& source, const std::shared_ptr<LibraryClaim>& claim,
            Placing placing, const Opened& then);
  [[nodiscard]] std::unique_ptr<HiddenBoard> hide();
  void bring_back(const std::string& id, const Opened& then);
  void finish_opening(const Opened& then);
  void keep_in(const std::shared_ptr<LibraryClaim>& claim);
  void keep(bool with_place);
  [[nodiscard]] Engines engines(EngineKind backend);
  void make_jump(Jump jump);
  void seek(Generation generation);
  [[nodiscard]] std::optional<double> tick();
  /// Gives the seconds until it should be called again.
  [[nodiscard]] double move(Playback playback);
  /// The same, for a speed past the full one.
  [[nodiscard]] double stride();
  void pursue_goal();
  void set_goal(std::optional<Goal> goal);
  bool publish(bool at_rest);

  const BackendOptions options_;
  Inbox& inbox_;
  Library* const library_;

  // The caller's own.
  std::shared_ptr<Jump> open_jump_;
  /// The job that opens a board keeps it.
  std::weak_ptr<void> opening_;

  // Shared; the first two, and what a `Jump` holds, under `mutex_`.
  mutable std::mutex mutex_;
  std::shared_ptr<const SandboxSnapshot> published_ = std::make_shared<SandboxSnapshot>();
  std::optional<Goal> goal_;
  std::atomic<Playback> playback_ = Playback::Paused;
  /// From `cancel` until the thread has come to that.
  std::atomic<bool> is_stopping_ = false;
  Task task_;

  // The thread's own.
  EngineKind backend_;
  std::size_t budget_ = Timeline::kDefaultBudget;
  std::optional<Timeline> timeline_;
  std::unique_ptr<SandboxKeeper> keeper_;
  SandboxTabs tabs_;
  int speed_level_ = Preferences::kFullSpeed;
  /// The step of hyperspeed is two to the power of this.
  double log_step_ = 0;
  Pacer pacer_{1};
  SnapshotMaker snapshot_maker_;

  WorkerThread worker_;
};

}  // namespace golad::viewer
