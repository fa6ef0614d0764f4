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

// Each of these puts a link on the clipboard, which holds all that the link opens.
void copy_link_to_game(App& app);
void copy_link_to_board(App& app);
// These copy a `<golad-view>` that holds it, and the script tag that goes with that.
void copy_html_of_game(App& app);
void copy_html_of_board(App& app);
// They need a site to lead to, and something that is small enough.
[[nodiscard]] bool can_link_to_game(App& app);
[[nodiscard]] bool can_link_to_board(App& app);

}  // namespace golad::viewer
