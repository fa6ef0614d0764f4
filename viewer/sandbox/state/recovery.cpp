#include "viewer/sandbox/state/recovery.h"

#include <utility>

#include "core/formats/open.h"

namespace golad::viewer {
namespace {

/// A board that runs would be another before the next slice.
bool must_copy_at_once(const SandboxThread& thread) {
  return thread.playback() != Playback::Paused || thread.progress();
}

/// How long editing must rest before a board is copied: many times what the copy will take, up to
/// a limit that is short where slices keep the copy out of the way.
double seconds_of_quiet(SandboxModel& sandbox) {
  constexpr double kSecondsPerCell = 1e-8;
  return std::min(must_copy_at_once(sandbox.thread()) ? 5.0 : 1.0,
                  kSecondsPerCell * sandbox.board().size.cells());
}

/// Jobs may still be waiting when another board opens.
bool has_board(const SandboxThread& thread, int board_number) {
  return thread.snapshot()->board_number == board_number;
}

}  // namespace

void Recovery::begin_keeping(int board_number, std::shared_ptr<AutosaveFolder> folder) {
  writer_.clear(std::move(folder));
  kept_ = std::make_shared<KeptBoard>();
  kept_->board_number = board_number;
}

void Recovery::update(SandboxModel& sandbox) {
  const SandboxSnapshot& board = sandbox.board();
  is_waiting_ = false;
  if (is_discarded_ || !sandbox.has_unsaved_work()) {
    if (std::exchange(kept_, nullptr)) writer_.clear();
    return;
  }
  if (!kept_ || kept_->board_number != board.board_number)
    begin_keeping(board.board_number, nullptr);
  if (std::exchange(revision_, board.revision) != board.revision) since_edit_ = {};
  if (kept_->revision == board.revision || kept_->is_copying || !board.has_all_edits()) return;
  is_waiting_ = since_edit_.seconds() < seconds_of_quiet(sandbox);
  if (!is_waiting_) copy_some(sandbox);
}

void Recovery::copy_some(SandboxModel& sandbox) {
  // It stays so if the job throws, which is then reported only once.
  kept_->is_copying = true;
  SandboxThread& thread = sandbox.thread();
  const bool at_once = must_copy_at_once(thread);
  thread.act([this, &thread, at_once, kept = kept_,
              name = sandbox.file_name(".rle")](Timeline& timeline) {
    std::shared_ptr copy = std::exchange(kept->unfinished, nullptr);
    std::shared_ptr<const BoardCopy> whole;
    if (has_board(thread, kept->board_number) && timeline.last_edited() <= timeline.generation()) {
      if (!copy || !copy->is_of(timeline)) copy = std::make_shared<BoardCopy>(timeline);
      do {
        copy->add_slice(timeline);
      } while (at_once && !copy->is_whole());
      if (copy->is_whole()) whole = copy;
      kept->unfinished = whole ? nullptr : copy;
    }
    inbox_.post([this, kept, whole, name] {
      kept->is_copying = false;
      if (!whole || kept != kept_) return;
      kept->revision = whole->revision();
      writer_.keep(whole, name);
    });
  });
}

void Recovery::finish(SandboxModel& sandbox) {
  if (is_discarded_) return;
  SandboxThread& thread = sandbox.thread();
  thread.act([this, &thread, number = sandbox.board().board_number,
              saved = sandbox.saved_revision(), kept = kept_ ? kept_->revision : std::nullopt,
              name = sandbox.file_name(".rle")](Timeline& timeline) {
    const std::uint64_t revision = timeline.revision();
    if (!has_board(thread, number) || revision == saved || revision == kept) return;
    timeline.go_to(std::max(timeline.generation(), timeline.last_edited()));
    const auto copy = std::make_shared<BoardCopy>(timeline);
    while (!copy->is_whole()) copy->add_slice(timeline);
    writer_.keep(copy, name);
  });
}

void Recovery::discard() {
  is_discarded_ = true;
  kept_.reset();
  writer_.clear();
}

void Recovery::restore(const std::shared_ptr<AutosaveFolder>& folder, SandboxModel& sandbox) {
  const std::filesystem::path file = folder->board_file();
  const auto make = [file](const WorkContext& context) {
    return open_pattern(TextReader(file), {}, context);
  };
  sandbox.open({file.filename(), make, {}}, [this, folder, &sandbox] {
    sandbox.mark_unsaved();
    begin_keeping(sandbox.board().board_number, folder);
    kept_->revision = 0;
  });
}

}  // namespace golad::viewer
