#pragma once

#include "viewer/shell/state/app.h"

// Each fills the dialog's window.

namespace golad::viewer {

void draw_quick_choices(QuickGame& choices, float indent);
void draw_quick_game(App& app, bool entered);
void draw_unfinished_games(App& app);

}  // namespace golad::viewer
