#include "cli/commands/play/game_file.h"

#include <fmt/core.h>

#include "core/base/error.h"
#include "core/game/record.h"
#include "core/game/save_game.h"
#include "core/io/input_lines.h"
#include "core/io/text.h"
#include "core/platform/atomic_file.h"

namespace golad::cli {
namespace {

namespace fs = std::filesystem;

/// Saving may take this long, and then this share of the time played.
constexpr double kFreeSavingSeconds = 0.5;
constexpr double kSavingShare = 0.1;

/// Whether the file has a game, even a damaged one, that `game` does not hold whole.
bool holds_another_game(const fs::path& path, const Game& game) {
  try {
    TextReader text(path);
    return holds_game(text) && !is_beginning_of(read_record(std::move(text)), game);
  } catch (const BadInput&) {
    return true;
  }
}

}  // namespace

GameFile::GameFile(fs::path path, const std::optional<std::string>& source)
    : path_(std::move(path)) {
  if (std::error_code absent; source && fs::equivalent(*source, path_, absent))
    own_stamp_ = stamp_of(path_);
}

void GameFile::save(const Game& game) {
  const std::optional stamp = stamp_of(path_);
  if (stamp && stamp != own_stamp_ && names_game(path_)) {
    check_game_path(path_, game.settings());
    if (holds_another_game(path_, game)) {
      tell(fmt::format("{} held another game, which is kept as {}", path_.string(),
                       copy_under_new_name(path_).string()));
    }
    own_stamp_ = stamp;
  }
  save_game(path_, game);
  own_stamp_ = stamp_of(path_);
}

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
