#pragma once

#include <string>
#include <vector>

namespace golad::viewer {

// What a screen reader is told. In each frame, the panels say how things stand under a few topics.

void narrate(std::string_view topic, std::string_view text);
/// The texts that differ from the last call's. After each frame that is drawn.
[[nodiscard]] std::vector<std::string> take_new_narration();

}  // namespace golad::viewer
