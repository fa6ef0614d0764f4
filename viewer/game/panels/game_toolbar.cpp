// The strip above a large board.

#include <algorithm>

#include "core/io/text.h"
#include "viewer/game/panels/game_panels.h"
#include "viewer/ui/panels/layout_file.h"

namespace golad::viewer {
namespace {

std::string title_of(const Stamp& stamp) {
  std::string title = capitalized(stamp.name);
  std::ranges::replace(title, '-', ' ');
  return title;
}

void draw_stamp_list(GameTools& tools, Commands& commands) {
  for (std::size_t index = 0; index < tools.stamps().size(); ++index) {
    const Stamp& stamp = tools.stamps()[index];
    const bool is_held = tools.stamp() && tools.stamp()->name == stamp.name;
    if (text_row(&stamp, title_of(stamp), is_held, counted(stamp.births(), "action")))
      tools.take_stamp(index);
  }
  if (!tools.stamps().empty()) ImGui::Separator();
  command_item(commands, CommandId::StampFromFile);
  command_item(commands, CommandId::PasteInGame, "From the clipboard");
}

void draw_brushes(GameTools& tools, Commands& commands) {
  command_button(commands, CommandId::StampBrush);
  ImGui::SameLine(0, scaled(3));
  ImGui::SetNextItemWidth(scaled(is_compact() ? 108 : 124));
  const std::string title =
      tools.stamp() ? shortened(title_of(*tools.stamp()), scaled(is_compact() ? 62 : 80)) : "None";
  // The preview is drawn here, since ImGui would cut a name short at "##".
  const ImVec2 corner =
      to_imgui(to_vec(ImGui::GetCursorScreenPos()) + to_vec(ImGui::GetStyle().FramePadding));
  ImDrawList& list = *ImGui::GetWindowDrawList();
  if (ImGui::BeginCombo("##Stamps", "", ImGuiComboFlags_HeightLarge)) {
    draw_stamp_list(tools, commands);
    ImGui::EndCombo();
  }
  note_item("Stamps");
  list.AddText(corner, kText, title.c_str());
  ImGui::SameLine(0, scaled(3));
  command_button(commands, CommandId::TurnStampRight);
  ImGui::SameLine(0, scaled(is_compact() ? 3 : 14));
  command_button(commands, CommandId::KillBrush);
  ImGui::SameLine(0, scaled(3));
  command_button(commands, CommandId::LineBrush);
}

void draw_views(Commands& commands) {
  using enum CommandId;
  for (const CommandId id : {PreviewTurn, VisitLastTurn, ReplayTurns, FitGame}) {
    if (id != PreviewTurn) ImGui::SameLine(0, scaled(3));
    command_button(commands, id, {id == VisitLastTurn ? scaled(88) : 0, 0});
  }
}

}  // namespace

float game_toolbar_height() { return scaled(is_compact() ? 84 : 44); }

void draw_game_toolbar(GameModel& model, Commands& commands) {
  const bool is_cramped = !is_compact() && ImGui::GetWindowWidth() < scaled(720);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding,
                      {scaled(is_cramped ? 4 : 11), scaled(is_compact() ? 8 : 6)});
  draw_brushes(model.tools(), commands);
  if (!is_compact()) ImGui::SameLine(0, scaled(is_cramped ? 10 : 28));
  draw_views(commands);
  ImGui::PopStyleVar();
}

}  // namespace golad::viewer
