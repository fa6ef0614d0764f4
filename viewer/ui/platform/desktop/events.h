#pragma once

#include "viewer/ui/state/input.h"

// From GLFW's callbacks to the queue.

namespace golad::viewer {

void queue_key(InputQueue& queue, int key, int action, int modifiers);
void queue_button(InputQueue& queue, int button, int action, int modifiers);

}  // namespace golad::viewer
