#include "cli/commands/play/terminal_autosave.h"

#include "core/platform/console.h"

namespace golad::cli {
namespace {

/// Saving may take this long, and then this share of the time played.
constexpr double kFreeSavingSeconds = 0.5;
constexpr double kSavingShare = 0.1;

}  // namespace

void TerminalAutosave::after_turn() {
  is_behind_ = has_seen_a_turn_ = true;
  if (seconds_saving_ < kFreeSavingSeconds + kSavingShare * playing_.seconds()) save();
}

void TerminalAutosave::before_reading() {
  if (is_behind_ && !has_input_ready()) save();
}

void TerminalAutosave::save() {
  const Stopwatch saving;
  failures_.try_for_now(save_);
  is_behind_ = false;
  seconds_saving_ += saving.seconds();
}

}  // namespace golad::cli
