#include <algorithm>

#include "viewer/app/panels/screens.h"
#include "viewer/app/state/command_table.h"
#include "viewer/ui/panels/layout_file.h"

namespace golad::viewer {
namespace {

void draw_key(std::string_view name, std::string_view keys, float width) {
  const float left = ImGui::GetCursorPosX();
  const float right = ImGui::GetCursorScreenPos().x + width;
  label(keys, kText, Font::Strong);
  ImGui::SameLine();
  ImGui::SetCursorPosX(left + scaled_with_text(94));
  const std::string words = tr(name);
  label(words.substr(0, words.find("…")), kFaintText);
  note_text(words, is_compact() || ImGui::GetItemRectMax().x < right);
}

void draw_keys_of(const Menu& menu, float width) {
  label(tr(menu.name), kAccentText, Font::Strong);
  for (const std::vector<CommandRow>& group : menu.groups) {
    for (const CommandRow& command : group) {
      if (command.first_key().empty()) continue;
      draw_key(command.name(), command.first_key(), width);
    }
  }
  ImGui::Dummy({0, scaled(8)});
}

}  // namespace

void draw_key_list(Screen screen) {
  const std::span menus = menus_of(screen);
  const int columns = std::ranges::max_element(menus, {}, &Menu::column)->column.value_or(0) + 1;
  const ItemSpacing spacing(0, scaled(3));
  const float left = ImGui::GetCursorPosX();
  const float width = ImGui::GetContentRegionAvail().x / static_cast<float>(columns);
  for (int index = 0; index < columns; ++index) {
    if (index > 0 && !is_compact()) ImGui::SameLine(left + width * static_cast<float>(index));
    const ScopedGroup group;
    for (const Menu& menu : menus) {
      if (menu.column == index) draw_keys_of(menu, width);
    }
    if (index + 1 == columns) {
      label(tr("Moving about"), kAccentText, Font::Strong);
      draw_key(screen == Screen::Game ? "Move the cursor" : "Pan", tr("Arrows"), width);
      if (screen == Screen::Game) draw_key("Go through the buttons", "Tab", width);
      draw_key("Pan", tr("Middle drag"), width);
      draw_key("Zoom at the pointer", tr("Wheel"), width);
      if (kInBrowser) draw_key("Pan and zoom", tr("Two fingers"), width);
    }
  }
}

}  // namespace golad::viewer
