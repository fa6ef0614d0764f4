#include "viewer/ui/panels/language_choice.h"

#include "viewer/ui/panels/widgets.h"
#include "viewer/ui/platform/page.h"
#include "viewer/ui/platform/system_languages.h"
#include "viewer/ui/state/translation.h"

namespace golad::viewer {

void LanguageFollower::follow(const std::string& chosen, Inbox& inbox) {
  if (chosen_ == chosen) return;
  chosen_ = chosen;
  const Language& wanted = language_for(chosen.empty() ? system_languages() : std::vector{chosen});
  const bool has_font = can_draw(wanted.title());
  set_language(has_font ? wanted : languages().front());
  if (!has_font)
    inbox.announce(fmt::format("GOLAD stays in English, since no font for {} is installed.",
                               wanted.english_name()));
  // Many texts are drawn without asking for their characters.
  for (const auto& [key, entry] : current_language().entries()) {
    for (const std::string_view form : entry.forms) {
      want_characters(form, Font::Regular);
      want_characters(form, Font::Strong);
    }
  }
  if constexpr (kInBrowser) set_page_language(std::string(wanted.code()), !chosen.empty());
}

void draw_language_choice(std::string& chosen, float width) {
  const std::string title = current_language().title();
  const bool is_open = begin_dropdown("Language", title.substr(0, title.find(" (")), width);
  if (!is_open) return tooltip(tr("Language: {}", title));
  if (menu_item("As the system", {}, chosen.empty())) chosen.clear();
  for (const Language& language : languages()) {
    // The menu's item is named by the code, and has the language's own words in every language.
    const std::string code = lowercase(language.code());
    const bool has_font = can_draw(language.title());
    const std::string shown =
        has_font ? language.title() : tr("{} (no font is installed)", language.english_name());
    if (menu_item_showing(code.c_str(), shown, {}, chosen == code, has_font)) chosen = code;
  }
  ImGui::EndPopup();
}

}  // namespace golad::viewer
