#include "viewer/app/panels/screens.h"
#include "viewer/app/state/command_table.h"
#include "viewer/ui/panels/layout_file.h"

namespace golad::viewer {
namespace {

void draw_recent_files(App& app) {
  const std::vector<std::filesystem::path>& files = app.profile().recent_files();
  if (!ImGui::BeginMenu((tr("Open recent") + "###Open recent").c_str(), !files.empty())) return;
  for (const std::filesystem::path& file : files) {
    if (text_row(&file, file.filename().string(), false, file.parent_path().string()))
      app.open_file(file);
  }
  ImGui::EndMenu();
}

void draw_items(App& app, const Menu& menu) {
  for (const std::vector<CommandRow>& group : menu.groups) {
    if (&group != menu.groups.data() && !group.empty()) ImGui::Separator();
    for (const CommandRow& row : group) {
      command_item(app, row.id, app.state_of(row.id).name.c_str());
      if (row.id == CommandId::Open && !kInBrowser && !is_compact()) draw_recent_files(app);
    }
  }
}

}  // namespace

void draw_menu_button(App& app, float width) {
  if (button("Menu", {width, 0})) ImGui::OpenPopup("menus");
  ImGui::SetNextWindowPos({scaled(8), scaled(8)});
  limit_next_window(scaled(300));
  if (!ImGui::BeginPopup("menus", ImGuiWindowFlags_NoMove)) return;
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, scaled(10)});
  // A phone has no room for one menu beside another, so each takes the list's place.
  int& open = *ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("open"));
  if (ImGui::IsWindowAppearing()) open = -1;
  const std::span menus = menus_of(Screen::Sandbox);
  if (const int shown = open; shown >= 0) {
    if (button("Back", {share_of_line(1), 0})) open = -1;
    draw_items(app, menus[shown]);
  } else {
    const ItemSpacing spacing(0, scaled(4));
    command_button(app, CommandId::StartScreen, {share_of_line(1), 0}, "Start screen");
    for (int index = 0; index < std::ssize(menus); ++index) {
      if (button(menus[index].name, {share_of_line(1), 0})) open = index;
    }
  }
  ImGui::PopStyleVar();
  ImGui::EndPopup();
}

float draw_menu_bar(App& app) {
  const FramePadding padding(scaled(12), scaled(5));
  const ItemSpacing spacing(scaled(12), scaled(8));
  if (!ImGui::BeginMainMenuBar()) return 0;
  const float height = ImGui::GetWindowHeight();
  for (const Menu& menu : menus_of(Screen::Sandbox)) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const std::string name = tr(menu.name);
    note_text(name);
    note_place(std::string(menu.name) + " menu", corner, {corner.x + width_of(name), height});
    if (!ImGui::BeginMenu((name + "###" + menu.name).c_str())) continue;
    draw_items(app, menu);
    ImGui::EndMenu();
  }
  draw_credit(app.sandbox().about(), app);
  ImGui::EndMainMenuBar();
  return height;
}

}  // namespace golad::viewer
