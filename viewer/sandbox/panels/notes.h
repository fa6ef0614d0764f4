#pragma once

#include "viewer/shell/state/app.h"

// A pattern's name, author and comments, and the warnings from reading it.

namespace golad::viewer {

/// At the right end of the menu bar. A click on it shows the rest.
void draw_credit(App& app);
void draw_notes(const About& about);

}  // namespace golad::viewer
