#pragma once

#include "viewer/sandbox/state/autosave_writer.h"
#include "viewer/sandbox/state/sandbox_model.h"

namespace golad::viewer {

/// Keeps the sandbox's board on disk for as long as it has unsaved edits, so that a later run
/// can offer it back. The board is copied soon after each edit, and not as it runs on from there.
///
/// It must outlive the sandbox, whose thread does the copying.
class Recovery {
 public:
  Recovery(const std::filesystem::path& root, Inbox& inbox)
      : root_(root), inbox_(inbox), writer_(root, inbox) {}

  /// Once a frame, after the inbox is delivered.
  void update(SandboxModel& sandbox);
  /// Whether time alone will start a copy.
  [[nodiscard]] bool is_ticking() const { return is_waiting_; }
  /// Has the latest edits kept at once, since the program is ending.
  void finish(SandboxModel& sandbox);
  /// The user has given up the edits, and the program is about to end.
  void discard();

  /// What another run has left, or null.
  [[nodiscard]] std::shared_ptr<AutosaveFolder> find() const {
    return AutosaveFolder::find_abandoned(root_);
  }
  /// Opens its board, which stays in that folder until it is saved or given up.
  void restore(const std::shared_ptr<AutosaveFolder>& folder, SandboxModel& sandbox);

 private:
  /// The keeping of one board, until it is saved or given up.
  struct KeptBoard {
    int board_number = 0;
    std::optional<std::uint64_t> revision;
    bool is_copying = false;
    /// The simulation thread's own.
    std::shared_ptr<BoardCopy> unfinished;
  };

  void begin_keeping(int board_number, std::shared_ptr<AutosaveFolder> folder);
  void copy_some(SandboxModel& sandbox);

  const std::filesystem::path root_;
  Inbox& inbox_;
  std::shared_ptr<KeptBoard> kept_;
  std::uint64_t revision_ = 0;
  Stopwatch since_edit_;
  bool is_waiting_ = false;
  bool is_discarded_ = false;
  AutosaveWriter writer_;
};

}  // namespace golad::viewer
