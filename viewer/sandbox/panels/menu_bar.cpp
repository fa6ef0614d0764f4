#include "core/io/text.h"
#include "viewer/sandbox/panels/notes.h"
#include "viewer/sandbox/panels/sandbox_panels.h"
#include "viewer/shell/panels/commands.h"
#include "viewer/shell/panels/layout_file.h"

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
  const SandboxSnapshot& board = app.sandbox().board();
  std::string name = command.name;
  bool enabled = command.can_run(app);
  // Their keys always work, since the edit may be too new to be in the snapshot.
  if (name == "Undo" || name == "Redo") {
    const std::string& edit = name == "Undo" ? board.next_undo : board.next_redo;
    name += ' ' + edit;
    enabled = !edit.empty();
  }
  const bool checked = command.is_checked != nullptr && command.is_checked(app);
  if (menu_item(name.c_str(), command.first_key(), checked, enabled)) command.run(app);
  if (name == "Open…" && !kInBrowser && !is_compact()) draw_recent_files(app);
}

void draw_items(App& app, const Menu& menu) {
  for (const std::vector<Command>& group : menu.groups) {
    if (&group != menu.groups.data() && !group.empty()) ImGui::Separator();
    for (const Command& command : group) draw_item(app, command);
  }
}

}  // namespace

void draw_menu_button(App& app, float width) {
  if (button("Menu", {width, 0})) ImGui::OpenPopup("menus");
  ImGui::SetNextWindowPos({scaled(8), scaled(8)});
  limit_next_window(scaled(300));
  if (!ImGui::BeginPopup("menus", ImGuiWindowFlags_NoMove)) return;
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, scaled(16)});
  // A phone has no room for one menu beside another, so each takes the list's place.
  int& open = *ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("open"));
  if (ImGui::IsWindowAppearing()) open = -1;
  const std::span menus = sandbox_menus();
  if (const int shown = open; shown >= 0) {
    if (button("Back", {share_of_line(1), 0})) open = -1;
    draw_items(app, menus[shown]);
  } else {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, scaled(4)});
    if (button("Start screen", {share_of_line(1), 0})) app.show(Screen::Start);
    for (int index = 0; index < std::ssize(menus); ++index) {
      if (button(menus[index].name, {share_of_line(1), 0})) open = index;
    }
    ImGui::PopStyleVar();
  }
  ImGui::PopStyleVar();
  ImGui::EndPopup();
}

float draw_menu_bar(App& app) {
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {scaled(12), scaled(5)});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {scaled(12), scaled(8)});
  float height = 0;
  if (ImGui::BeginMainMenuBar()) {
    height = ImGui::GetWindowHeight();
    for (const Menu& menu : sandbox_menus()) {
      const ImVec2 corner = ImGui::GetCursorScreenPos();
      note_place(std::string(menu.name) + " menu", corner,
                 {corner.x + width_of(menu.name), height});
      if (!ImGui::BeginMenu(menu.name)) continue;
      draw_items(app, menu);
      ImGui::EndMenu();
    }
    draw_credit(app);
    ImGui::EndMainMenuBar();
  }
  ImGui::PopStyleVar(2);
  return height;
}

}  // namespace golad::viewer
