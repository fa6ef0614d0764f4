#pragma once

#include "viewer/shell/state/app.h"

// What the game's panel shows of the AI and the solver.

namespace golad::viewer {

/// A button that names who plays a seat, and offers the others. Says whether one was chosen.
bool draw_seat_choice(const Settings& settings, std::optional<Level>& seat, float width);
void draw_evaluation_bar(const GameModel& model);
/// The chances over the game, with its swings marked. A click goes to that turn.
void draw_review(GameModel& model);

}  // namespace golad::viewer
