#pragma once

#include "viewer/shell/state/app.h"

// Each puts a link on the clipboard that holds all that it opens. `site` has the viewer for
// browsers.

namespace golad::viewer {

void copy_link_to_game(App& app, const std::string& site);
void copy_link_to_board(App& app, const std::string& site);

}  // namespace golad::viewer
