// The page's way into the viewer, as cli/ is the terminal's.

#include <emscripten/bind.h>

#include "gpu/webgpu/webgpu_device.h"
#include "viewer/viewer.h"
#include "web/page.h"

namespace golad::web {
namespace {

/// It lasts as long as the page, which gives nothing time to end.
viewer::Viewer* the_viewer = nullptr;

/// False, with the cause on the page, if `job` throws.
bool survives(const std::function<void()>& job) {
  try {
    job();
    return true;
  } catch (const std::bad_alloc&) {
    page().call<void>("failForMemory");
  } catch (const std::exception& error) {
    page().call<void>("fail", std::string(error.what()));
  }
  return false;
}

bool start_viewer(const std::string& server, const std::string& backend) {
  return survives([&] {
    viewer::Launch launch;
    launch.usual_server = server;
    launch.animates =
        !emscripten::val::global("matchMedia")(std::string("(prefers-reduced-motion)"))["matches"]
             .as<bool>();
    if (!backend.empty()) launch.backend.backend = parse_engine_kind(backend);
    // A link that asks for WebGPU may reach a browser that has none. The Backends tab says so.
    if (launch.backend.backend == Backend::WebGpu && !gpu::why_no_webgpu().empty())
      launch.backend.backend = Backend::Auto;
    the_viewer = new viewer::Viewer(std::move(launch));
  });
}

void go_to(const std::string& address) { the_viewer->go_to(address); }

void save_now() { the_viewer->save_now(); }

void hear_of_files() { the_viewer->look_at_library(); }

bool is_saving() { return the_viewer->is_saving(); }

void warn(std::string text) {
  post_to_viewer([text = std::move(text)] { throw Failure(text); });
}

/// Says how many seconds may pass until the next.
double draw_frame() {
  double rest = HUGE_VAL;
  survives([&] {
    do {
      the_viewer->frame();
    } while (the_viewer->has_input());
    rest = the_viewer->seconds_to_rest();
  });
  return rest;
}

}  // namespace

void post_to_viewer(std::function<void()> job) { the_viewer->post(std::move(job)); }

EMSCRIPTEN_BINDINGS(main) {
  emscripten::function("start", start_viewer);
  emscripten::function("goTo", go_to);
  emscripten::function("saveNow", save_now);
  emscripten::function("filesChanged", hear_of_files);
  emscripten::function("isSaving", is_saving);
  emscripten::function("warn", warn);
  emscripten::function("frame", draw_frame);
}

}  // namespace golad::web
