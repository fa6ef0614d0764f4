#include "core/io/text.h"
#include "viewer/sandbox/panels/notes.h"
#include "viewer/sandbox/panels/sandbox_panels.h"
#include "viewer/shell/panels/commands.h"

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
  if (ImGui::MenuItem(name.c_str(), command.first_key().c_str(), checked, enabled))
    command.run(app);
  if (name == "Open…") draw_recent_files(app);
}

}  // namespace

float draw_menu_bar(App& app) {
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {scaled(12), scaled(5)});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {scaled(12), scaled(8)});
  float height = 0;
  if (ImGui::BeginMainMenuBar()) {
    height = ImGui::GetWindowHeight();
    for (const Menu& menu : sandbox_menus()) {
      if (!ImGui::BeginMenu(menu.name)) continue;
      for (const std::vector<Command>& group : menu.groups) {
        if (&group != menu.groups.data()) ImGui::Separator();
        for (const Command& command : group) draw_item(app, command);
      }
      ImGui::EndMenu();
    }
    draw_credit(app);
    ImGui::EndMainMenuBar();
  }
  ImGui::PopStyleVar(2);
  return height;
}

}  // namespace golad::viewer
