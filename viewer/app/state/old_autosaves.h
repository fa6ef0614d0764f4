#pragma once

#include "viewer/ui/state/library.h"

namespace golad::viewer {

/// Moves into the library what earlier releases kept beside it: unfinished games, tickets and
/// unsaved boards. It runs on the library's thread.
void take_over_old_autosaves(Library& library);

}  // namespace golad::viewer
