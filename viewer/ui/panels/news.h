#pragma once

#include <string>

#include "viewer/ui/panels/theme.h"

namespace golad::viewer {

/// For the window that is being drawn, which the windows of a later screen would otherwise cover.
/// An open menu stays above it.
void keep_window_in_front();

/// A phone's screen names a place for this frame's news, where they hide no cells.
void offer_room_for_news(ImVec2 first, ImVec2 last);
/// In that room, or if none was offered, above `bottom_center`.
void draw_news(const std::string& news, ImVec2 bottom_center);

}  // namespace golad::viewer
