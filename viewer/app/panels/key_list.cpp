#include <algorithm>

#include "viewer/app/panels/screens.h"
#include "viewer/app/state/command_table.h"

namespace golad::viewer {
namespace {

void draw_key(std::string_view name, std::string_view keys) {
  const float left = ImGui::GetCursorPosX();
  label(keys, kText, Font::Strong);
  ImGui::SameLine();
  ImGui::SetCursorPosX(left + scaled_with_text(94));
  label(name, kFaintText);
}

void draw_keys_of(const Menu& menu) {
  label(menu.name, kAccentText, Font::Strong);
  for (const std::vector<CommandRow>& group : menu.groups) {
    for (const CommandRow& command : group) {
      if (command.first_key().empty()) continue;
      const std::string_view name = command.name();
      draw_key(name.substr(0, name.find("…")), command.first_key());
    }
  }
  ImGui::Dummy({0, scaled(8)});
}

}  // namespace

void draw_key_list(Screen screen) {
  const std::span menus = menus_of(screen);
  const int columns = std::ranges::max_element(menus, {}, &Menu::column)->column.value_or(0) + 1;
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, scaled(3)});
  const float left = ImGui::GetCursorPosX();
  const float width = ImGui::GetContentRegionAvail().x / static_cast<float>(columns);
  for (int index = 0; index < columns; ++index) {
    if (index > 0 && !is_compact()) ImGui::SameLine(left + width * static_cast<float>(index));
    ImGui::BeginGroup();
    for (const Menu& menu : menus) {
      if (menu.column == index) draw_keys_of(menu);
    }
    if (index + 1 == columns) {
      label("Moving about", kAccentText, Font::Strong);
      draw_key(screen == Screen::Game ? "Move the cursor" : "Pan", "Arrows");
      if (screen == Screen::Game) draw_key("Go through the buttons", "Tab");
      draw_key("Pan", "Middle drag");
      draw_key("Zoom at the pointer", "Wheel");
      if (kInBrowser) draw_key("Pan and zoom", "Two fingers");
    }
    ImGui::EndGroup();
  }
  ImGui::PopStyleVar();
}

}  // namespace golad::viewer
