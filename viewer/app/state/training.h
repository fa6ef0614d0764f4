#pragma once

#include <optional>
#include <string>

#include "core/puzzle/theme.h"
#include "viewer/app/state/app.h"

namespace golad::viewer {

// The ways between lessons, puzzles and rated games.

/// One sentence on what would suit this player now.
[[nodiscard]] std::string next_step(App& app);

void open_puzzle_numbered(App& app, int number, bool resumes = false);
/// The one that suits the player's rating.
void open_next_puzzle(App& app, std::optional<puzzle::Theme> theme = {}, int last = 0);
/// Opens the puzzle that a link or an address ends in, and says whether it names one. Throws
/// `BadInput` for a number that there is not.
bool follow_puzzle_link(App& app, std::string_view link);

void ask_to_export_progress(App& app);
void ask_to_import_progress(App& app);
/// Adds it to the player's own, and shows the ratings. Throws `BadInput`.
void import_progress(App& app, TextReader text);

}  // namespace golad::viewer
