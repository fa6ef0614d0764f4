#pragma once

#include <filesystem>

#include "commands/bench/comparison.h"
#include "core/formats/built_in_patterns.h"
#include "core/rules/rule_text.h"
#include "viewer/sandbox/state/editor.h"
#include "viewer/sandbox/state/pattern_analyzer.h"
#include "viewer/ui/state/camera.h"

namespace golad::viewer {

/// Watching and editing a board: what the panels show, and all that they can ask for.
class SandboxModel {
 public:
  SandboxModel(BackendOptions backend, Preferences& preferences, Inbox& inbox,
               Library* library = nullptr);

  /// Takes in the news from the sandbox's thread, and tells it what is in view. Once a frame,
  /// before the inbox is delivered.
  void update();
  /// Tells it again, for when the camera or the preferences have changed since.
  void look();
  /// Has the view, the tool and the generation saved. They otherwise are only now and then.
  void save_place();
  /// Whether the view or the tool has changed since it was saved.
  [[nodiscard]] bool has_new_outlook() const;
  /// Whether `board` shows all that was asked for, as of the last update.
  [[nodiscard]] bool settled() const { return settled_; }

  /// A soup is shown close up, and anything else whole and paused. `then` follows if it opens.
  void open(SandboxSource source, std::function<void()> then = {});
  void open_pattern(const BuiltInPattern& pattern);
  void open_soup(int colors);
  /// An entry of the library.
  void resume(std::string id) { thread_.resume(std::move(id), when_opened(false, {})); }
  void take_over() { thread_.take_over(when_opened(false, {})); }
  /// No cells, under this board's rule: on the plane, or on a board like this one.
  void open_empty(bool has_edges = false);

  /// The whole timeline if the name is a sandbox's, and otherwise this generation.
  void save(const std::filesystem::path& path, std::function<void()> then);
  /// Whether it has been edited since it was opened, or saved to a file of the user's.
  [[nodiscard]] bool is_edited() const { return board_->revision != saved_revision_; }
  /// The title, as a name for a file of this kind.
  [[nodiscard]] std::string file_name(std::string_view extension) const;

  /// Plays the board that way, or pauses it if it is playing either way.
  void toggle(Playback playback);
  /// Brings all live cells into view.
  void fit();
  /// There must be one.
  void fit_selection();
  /// Whether the view keeps them there, until it is moved.
  [[nodiscard]] bool follows() const { return follows_; }
  void set_follows(bool follows);
  [[nodiscard]] std::optional<Traces::Kind> traces() const { return traces_; }
  /// Shows them, or hides them if they show.
  void toggle_traces(Traces::Kind kind);
  void set_edges(Edges edges);
  void resize(Size size);
  /// A rule's text may also name colors and a board.
  void set_rule(const RuleText& rule);
  /// On this board, and if it `sweeps`, on smaller squares of it too.
  void race(bool sweeps = false);

  [[nodiscard]] const SandboxSnapshot& board() const { return *board_; }
  [[nodiscard]] const About& about() const { return about_; }
  [[nodiscard]] Preferences& preferences() const { return preferences_; }
  [[nodiscard]] Inbox& inbox() const { return inbox_; }
  [[nodiscard]] int top_speed_level() const {
    return board_->leaps ? Preferences::kHyperspeed : Preferences::kFullSpeed;
  }
  /// The last race that was finished.
  [[nodiscard]] const std::optional<Comparison>& race_result() const { return race_result_; }
  [[nodiscard]] Camera& camera() { return camera_; }
  [[nodiscard]] Editor& editor() { return editor_; }
  [[nodiscard]] PatternAnalyzer& analyzer() { return analyzer_; }
  [[nodiscard]] SandboxThread& thread() { return thread_; }

 private:
  [[nodiscard]] SandboxThread::Opened when_opened(bool is_soup, std::function<void()> then);
  void follow_board();
  [[nodiscard]] Outlook outlook() const;
  void save_outlook();
  void resize(Timeline& timeline, Size size, bool joins);

  Preferences& preferences_;
  Inbox& inbox_;
  Camera camera_;
  std::shared_ptr<const SandboxSnapshot> board_ = std::make_shared<SandboxSnapshot>();
  About about_;
  std::uint64_t saved_revision_ = 0;
  std::uint64_t soup_seed_ = 1;
  std::optional<Comparison> race_result_;
  bool settled_ = false;
  bool follows_ = false;
  int fits_waiting_ = 0;
  std::optional<Traces::Kind> traces_;

  /// What the sandbox's thread was last told.
  std::optional<Preferences> told_;
  Viewport told_view_;
  std::optional<Outlook> told_outlook_;
  Stopwatch since_outlook_;
  /// The number of the last board that has been given its first view.
  int viewed_board_ = 0;

  Editor editor_;
  PatternAnalyzer analyzer_;
  /// Last, so that its thread ends before anything that its jobs use.
  SandboxThread thread_;
};

}  // namespace golad::viewer
