#pragma once

#include "viewer/app/state/app.h"
#include "viewer/ui/panels/fields.h"

/// Fills the dialog's window. Until a rank is `chosen`, it offers the one that gives an even game.

namespace golad::viewer {

void draw_quick_game(App& app, NumberFields& fields, std::optional<Level>& chosen, bool entered);

inline constexpr float kDialogButtonHeight = 38;
/// Says whether the choices are valid. `fields` holds the size as it is typed.
[[nodiscard]] bool draw_quick_choices(QuickGame& choices, NumberFields& fields, float indent);

/// Draws Cancel and `verb`, and says whether the second was chosen.
bool draw_cancel_or(App& app, const char* verb, bool entered,
                    float height = scaled(kDialogButtonHeight));
/// It takes the room of two lines at least, so that no button moves as it changes.
void draw_two_lines(const std::string& text, ImU32 color);

}  // namespace golad::viewer
