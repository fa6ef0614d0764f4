#pragma once

#include <emscripten/val.h>

#include <functional>

namespace golad::web {

/// What the scripts in site/ offer. site/golad.d.ts declares it, and what they may call in turn.
inline emscripten::val page() { return emscripten::val::module_property("page"); }

/// For what the page calls outside a frame. What `job` throws is shown as the viewer's errors are.
void post_to_viewer(std::function<void()> job);

}  // namespace golad::web
