#pragma once

#include "viewer/state/sandbox.h"
#include "viewer/ui/board_view.h"

namespace golad::viewer {

/// Lays out the sandbox's panels over the whole window, and handles its keys.
void draw_sandbox(Sandbox& sandbox, BoardView& view, const Typing& typing);

// Its panels, each drawn into the current ImGui window.
void draw_toolbar(Sandbox& sandbox);
void draw_status_bar(const Snapshot& board, std::optional<Point> pointer);

}  // namespace golad::viewer
