#include "core/base/text.h"
#include "viewer/ui/commands.h"
#include "viewer/ui/sandbox_panels.h"

namespace golad::viewer {
namespace {

void draw_recent_files(App& app) {
  const std::vector<std::filesystem::path>& files = app.profile().recent_files();
  if (!ImGui::BeginMenu("Open recent", !files.empty())) return;
  for (const std::filesystem::path& file : files) {
    if (text_row(&file, file.filename().string(), false, file.parent_path().string()))
      app.open_file(file);
  }
  ImGui::EndMenu();
}

void draw_item(App& app, const Command& command) {
  const Snapshot& board = app.sandbox().board();
  std::string name = command.name;
  bool enabled = command.can_run(app);
  // Their keys always work, since the edit may be too new to be in the snapshot.
  if (name == "Undo" || name == "Redo") {
    const std::string& edit = name == "Undo" ? board.next_undo : board.next_redo;
    name += ' ' + edit;
    enabled = !edit.empty();
  }
  const bool checked = command.is_checked != nullptr && command.is_checked(app);
  if (ImGui::MenuItem(name.c_str(), command.first_key().c_str(), checked, enabled))
    command.run(app);
  if (name == "Open…") draw_recent_files(app);
}

void draw_key(std::string_view name, std::string_view keys, float key_width) {
  const float left = ImGui::GetCursorPosX();
  label(keys, kText, Font::Strong);
  ImGui::SameLine();
  ImGui::SetCursorPosX(left + key_width);
  label(name, kFaintText);
}

void draw_keys_of(const Menu& menu) {
  label(menu.name, kAccentText, Font::Strong);
  for (const std::vector<Command>& group : menu.groups) {
    for (const Command& command : group) {
      if (command.keys.empty()) continue;
      const std::string_view name = command.name;
      draw_key(name.substr(0, name.find("…")), command.first_key(), scaled(94));
    }
  }
  ImGui::Dummy({0, scaled(8)});
}

}  // namespace

float draw_menu_bar(App& app, const Typing& typing) {
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {scaled(12), scaled(5)});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {scaled(12), scaled(8)});
  float height = 0;
  if (ImGui::BeginMainMenuBar()) {
    height = ImGui::GetWindowHeight();
    for (const Menu& menu : menus()) {
      if (!ImGui::BeginMenu(menu.name)) continue;
      for (const std::vector<Command>& group : menu.groups) {
        if (&group != menu.groups.data()) ImGui::Separator();
        for (const Command& command : group) draw_item(app, command);
      }
      if (!typing.keys.empty()) ImGui::CloseCurrentPopup();
      ImGui::EndMenu();
    }
    ImGui::EndMainMenuBar();
  }
  ImGui::PopStyleVar(2);
  return height;
}

void draw_key_list() {
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, scaled(3)});
  const float left = ImGui::GetCursorPosX();
  const float column = ImGui::GetContentRegionAvail().x / 3;
  const std::span all = menus();
  // File and Edit; Tools and View; Time and the pointer.
  constexpr std::array kColumns{std::pair{0, 1}, std::pair{2, 4}, std::pair{3, 5}};
  for (std::size_t index = 0; index < kColumns.size(); ++index) {
    if (index > 0) ImGui::SameLine(left + column * static_cast<float>(index));
    ImGui::BeginGroup();
    draw_keys_of(all[kColumns[index].first]);
    draw_keys_of(all[kColumns[index].second]);
    if (index + 1 == kColumns.size()) {
      label("Moving about", kAccentText, Font::Strong);
      draw_key("Pan", "Arrows", scaled(94));
      draw_key("Pan with any tool", "Middle drag", scaled(94));
      draw_key("Zoom at the pointer", "Wheel", scaled(94));
    }
    ImGui::EndGroup();
  }
  ImGui::PopStyleVar();
}

}  // namespace golad::viewer
