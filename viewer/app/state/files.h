#pragma once

#include "viewer/app/state/app.h"

// Each asks for a file, and then reads or writes it off the window's thread.

namespace golad::viewer {

void ask_to_open(App& app);
void ask_to_open_in_new_tab(App& app);
void ask_for_library_folder(App& app);
void ask_to_save_game(App& app);
void ask_for_stamp(App& app);
void ask_to_save_board(App& app);
/// `then` follows if the timeline is saved.
void ask_to_save_sandbox(App& app, const std::function<void()>& then = {});

void ask_to_export_view(App& app);
void ask_to_export_board(App& app);
void ask_to_export_populations(App& app);

void ask_to_save_report(App& app);

/// A link holds all that it opens. So does HTML, in a `<golad-view>` with its script tag.
enum class Sharing : std::uint8_t { Link, Html };

// Each puts that on the clipboard.
void share_game(App& app, Sharing sharing);
void share_board(App& app, Sharing sharing);
// They need a site to lead to, and something that is small enough.
[[nodiscard]] bool can_share_game(App& app);
[[nodiscard]] bool can_share_board(App& app);

}  // namespace golad::viewer
