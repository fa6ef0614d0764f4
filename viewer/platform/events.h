#pragma once

#include "viewer/shell/state/input.h"

// From GLFW's callbacks to the queue, and from the queue to Dear ImGui.

namespace golad::viewer {

void queue_key(InputQueue& queue, int key, int action, int modifiers);
void queue_button(InputQueue& queue, int button, int action, int modifiers);

/// Between the backend's start of a frame and ImGui's, so that it overrides what the backend polls.
void tell_imgui(const Input& input);

}  // namespace golad::viewer
