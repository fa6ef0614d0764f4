#include "viewer/ui/platform/system_languages.h"

#include "viewer/ui/platform/page.h"
#include "web/page.h"

namespace golad::viewer {

std::vector<std::string> system_languages() {
  return emscripten::vecFromJSArray<std::string>(emscripten::val::global("navigator")["languages"]);
}

void set_page_language(const std::string& code, bool is_chosen) {
  web::page().call<void>("setLanguage", code, is_chosen);
}

}  // namespace golad::viewer
