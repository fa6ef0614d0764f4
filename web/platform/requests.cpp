// What the viewer asks of the page, and has answered only when the user has.

#include <emscripten/bind.h>

#include "viewer/ui/platform/page.h"
#include "viewer/ui/platform/surface.h"
#include "web/page.h"

namespace golad::viewer {
namespace {

std::function<void(std::string)> awaiting_clipboard;
std::function<void(const std::filesystem::path&)> awaiting_file;

void hear_clipboard(std::string text) {
  if (auto use = std::exchange(awaiting_clipboard, nullptr))
    web::post_to_viewer([use, text = std::move(text)] { use(text); });
}

void hear_file(std::string path) {
  if (auto use = std::exchange(awaiting_file, nullptr))
    web::post_to_viewer([use, path = std::move(path)] { use(path); });
}

}  // namespace

void with_clipboard(std::function<void(std::string)> use) {
  awaiting_clipboard = std::move(use);
  web::page().call<void>("askForClipboard");
}

std::string peek_at_clipboard() { return web::page().call<std::string>("lastOnClipboard"); }

void set_clipboard(const std::string& text) { web::page().call<void>("copy", text); }

void pick_file(bool wants_folder, std::function<void(const std::filesystem::path&)> use) {
  awaiting_file = std::move(use);
  web::page().call<void>("pickFile", wants_folder);
}

std::string site_address() { return web::page()["site"].as<std::string>(); }

EMSCRIPTEN_BINDINGS(requests) {
  emscripten::function("pasted", hear_clipboard);
  emscripten::function("picked", hear_file);
}

}  // namespace golad::viewer
