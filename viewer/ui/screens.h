#pragma once

#include "viewer/state/app.h"
#include "viewer/ui/board_view.h"

namespace golad::viewer {

// Each lays out its panels over the whole window, and handles its keys.
void draw_opening();
void draw_start(App& app, BoardView& view);
void draw_setup(App& app, BoardView& view);
void draw_game(App& app, BoardView& view, const Typing& typing);

// Their parts, most drawn into the current ImGui window.
void draw_backdrop(App& app, BoardView& view);
void draw_preferences(Preferences& preferences);
void draw_game_board(Play& play, BoardView& view);
void draw_game_panel(App& app);

}  // namespace golad::viewer
