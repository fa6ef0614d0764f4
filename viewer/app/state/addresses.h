#pragma once

#include "viewer/app/state/app.h"

namespace golad::viewer {

// A page's address names what is on its screen, so that reloading, Back and bookmarks work. Each
// is relative to the site: "#game=ID". docs/library.md lists them.

[[nodiscard]] std::string address_of(App& app, Screen screen);
/// Also takes a game's link, and one that holds a pattern or a game. Throws `BadInput`.
void go_to_address(App& app, const std::string& address);

}  // namespace golad::viewer
