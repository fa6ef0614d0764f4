#pragma once

#include "viewer/shell/state/app.h"

namespace golad::viewer {

/// The keys of the game, or else of the sandbox, in three columns.
void draw_key_list(Screen screen);

}  // namespace golad::viewer
