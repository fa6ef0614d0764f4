#pragma once

#include "viewer/sandbox/state/sandbox_model.h"
#include "viewer/sandbox/state/shelver.h"

namespace golad::viewer {

/// Keeps the sandbox's board on a shelf for as long as it has unsaved edits, so that a later run
/// can offer it back. The board is copied soon after each edit, and not as it runs on from there.
///
/// It must outlive the sandbox, whose thread does the copying.
class Recovery {
 public:
  Recovery(const std::filesystem::path& root, Inbox& inbox)
      : root_(root), inbox_(inbox), shelver_(root, inbox) {}

  /// Once a frame, after the inbox is delivered.
  void update(SandboxModel& sandbox);
  /// Whether time alone will start a copy.
  [[nodiscard]] bool is_ticking() const { return is_waiting_; }
  /// Has the latest edits kept at once, since the program is ending.
  void finish(SandboxModel& sandbox);
  /// The user has given up the edits, and the program is about to end.
  void discard();

  /// What another run has left, or null.
  [[nodiscard]] std::shared_ptr<Shelf> find() const { return Shelf::find_abandoned(root_); }
  /// Opens its board, which stays on that shelf until it is saved or given up.
  void restore(const std::shared_ptr<Shelf>& shelf, SandboxModel& sandbox);

 private:
  /// The keeping of one board, until it is saved or given up.
  struct Errand {
    int board_number = 0;
    std::optional<std::uint64_t> kept_revision;
    bool is_copying = false;
    /// The simulation thread's own.
    std::shared_ptr<BoardCopy> unfinished;
  };

  void begin_errand(int board_number, std::shared_ptr<Shelf> shelf);
  void copy_some(SandboxModel& sandbox);

  const std::filesystem::path root_;
  Inbox& inbox_;
  std::shared_ptr<Errand> errand_;
  std::uint64_t revision_ = 0;
  Stopwatch since_edit_;
  bool is_waiting_ = false;
  bool is_discarded_ = false;
  Shelver shelver_;
};

}  // namespace golad::viewer
