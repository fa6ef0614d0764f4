#pragma once

#include "viewer/app/state/app.h"

// Each fills the dialog's window.

namespace golad::viewer {

void draw_quick_choices(QuickGame& choices, float indent);
void draw_quick_game(App& app, bool entered);
void draw_lessons(App& app);

inline constexpr float kDialogButtonHeight = 38;
/// Draws Cancel and `verb`, and says whether the second was chosen.
bool draw_cancel_or(App& app, const char* verb, bool entered);

}  // namespace golad::viewer
