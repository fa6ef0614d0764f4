// The strip above a large board.

#include <algorithm>
#include <cmath>

#include "core/io/text.h"
#include "viewer/game/panels/game_panels.h"

namespace golad::viewer {
namespace {

std::string title_of(const Stamp& stamp) {
  std::string title = capitalized(stamp.name);
  std::ranges::replace(title, '-', ' ');
  return title;
}

void draw_stamp_list(GameTools& tools, Commands& commands) {
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {scaled(8), scaled(is_compact() ? 16 : 8)});
  for (std::size_t index = 0; index < tools.stamps().size(); ++index) {
    const Stamp& stamp = tools.stamps()[index];
    const bool is_held = tools.stamp() && tools.stamp()->name == stamp.name;
    if (text_row(&stamp, title_of(stamp), is_held, counted(stamp.births(), "action")))
      tools.take_stamp(index);
  }
  ImGui::PopStyleVar();
  if (!tools.stamps().empty()) ImGui::Separator();
  command_item(commands, CommandId::StampFromFile);
  command_item(commands, CommandId::PasteInGame, "From the clipboard");
}

/// Buttons are so wide, or with 0 as wide as their text.
void draw_brushes(GameTools& tools, Commands& commands, float width) {
  const float gap = scaled(3);
  command_button(commands, CommandId::StampBrush, {width, 0});
  ImGui::SameLine(0, gap);
  if (begin_dropdown("Stamps", tools.stamp() ? title_of(*tools.stamp()) : "None",
                     width > 0 ? 2.2F * width : scaled(124))) {
    draw_stamp_list(tools, commands);
    ImGui::EndPopup();
  }
  for (const CommandId id :
       {CommandId::TurnStampRight, CommandId::KillBrush, CommandId::LineBrush}) {
    ImGui::SameLine(0, id == CommandId::KillBrush && width == 0 ? scaled(14) : gap);
    command_button(commands, id, {width, 0});
  }
}

constexpr std::array kViews{CommandId::PreviewTurn, CommandId::VisitLastTurn,
                            CommandId::ReplayTurns, CommandId::FitGame};

}  // namespace

float game_toolbar_height() {
  return std::round(ImGui::GetTextLineHeight() + scaled(is_compact() ? 30 : 27));
}

void draw_game_toolbar(GameModel& model, Commands& commands) {
  const bool is_cramped = ImGui::GetWindowWidth() < scaled(720);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding,
                      {scaled(is_cramped ? 4 : 11), scaled(is_compact() ? 8 : 6)});
  const float width = is_compact() ? std::floor((share_of_line(1) - scaled(15)) / 7.2F) : 0;
  draw_brushes(model.tools(), commands, width);
  if (is_compact()) {
    ImGui::SameLine(0, scaled(3));
    if (option_button("View", model.previews, {width, 0})) ImGui::OpenPopup("views");
    if (begin_menu("views")) {
      for (const CommandId id : kViews) command_item(commands, id);
      command_item(commands, CommandId::ShowMinimap);
      ImGui::EndPopup();
    }
  } else {
    for (const CommandId id : kViews) {
      ImGui::SameLine(0, scaled(id != kViews.front() ? 3.0F : is_cramped ? 10.0F : 28.0F));
      command_button(commands, id, {id == CommandId::VisitLastTurn ? scaled(88) : 0, 0});
    }
  }
  ImGui::PopStyleVar();
}

}  // namespace golad::viewer
