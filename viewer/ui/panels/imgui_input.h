#pragma once

#include "viewer/ui/state/input.h"

namespace golad::viewer {

/// Between the backend's start of a frame and ImGui's, so that it overrides what the backend polls.
void tell_imgui(const Input& input);

}  // namespace golad::viewer
