#include "viewer/shell/panels/key_list.h"

#include <algorithm>
#include <array>

#include "viewer/shell/panels/commands.h"
#include "viewer/shell/panels/widgets.h"

namespace golad::viewer {
namespace {

/// The names of the menus in each.
using Columns = std::vector<std::vector<std::string_view>>;

void draw_key(std::string_view name, std::string_view keys) {
  const float left = ImGui::GetCursorPosX();
  label(keys, kText, Font::Strong);
  ImGui::SameLine();
  ImGui::SetCursorPosX(left + scaled(94));
  label(name, kFaintText);
}

void draw_keys_of(const Menu& menu) {
  label(menu.name, kAccentText, Font::Strong);
  for (const std::vector<Command>& group : menu.groups) {
    for (const Command& command : group) {
      if (command.first_key().empty()) continue;
      const std::string_view name = command.name;
      draw_key(name.substr(0, name.find("…")), command.first_key());
    }
  }
  ImGui::Dummy({0, scaled(8)});
}

void draw_columns(std::span<const Menu> menus, const Columns& columns) {
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, scaled(3)});
  const float left = ImGui::GetCursorPosX();
  const float width = ImGui::GetContentRegionAvail().x / static_cast<float>(columns.size());
  for (std::size_t index = 0; index < columns.size(); ++index) {
    if (index > 0 && !is_compact()) ImGui::SameLine(left + width * static_cast<float>(index));
    ImGui::BeginGroup();
    for (const Menu& menu : menus) {
      if (std::ranges::count(columns[index], menu.name) > 0) draw_keys_of(menu);
    }
    if (index + 1 == columns.size()) {
      label("Moving about", kAccentText, Font::Strong);
      draw_key("Pan", "Arrows");
      draw_key("Pan", "Middle drag");
      draw_key("Zoom at the pointer", "Wheel");
      if (kInBrowser) draw_key("Pan and zoom", "Two fingers");
    }
    ImGui::EndGroup();
  }
  ImGui::PopStyleVar();
}

}  // namespace

void draw_key_list(Screen screen) {
  if (screen == Screen::Game) {
    draw_columns(game_menus(), {{"Turn", "Advice"}, {"File", "Help"}, {"View"}});
  } else {
    draw_columns(sandbox_menus(),
                 {{"File", "Tools"}, {"Edit", "Selection"}, {"Time", "Examine"}, {"View", "Help"}});
  }
}

}  // namespace golad::viewer
