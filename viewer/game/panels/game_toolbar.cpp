// The strip above a large board.

#include <algorithm>
#include <cmath>

#include "core/io/text.h"
#include "viewer/game/panels/game_panels.h"
#include "viewer/ui/panels/layout_file.h"
#include "viewer/ui/panels/narration.h"

namespace golad::viewer {
namespace {

bool is_cramped() { return ImGui::GetWindowWidth() < scaled(800); }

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
    if (text_row(&stamp, tr_title(title_of(stamp)), is_held,
                 tr_count(stamp.births(), "{} action", "{} actions")))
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
  command_button(commands, CommandId::StrikeBrush, {width, 0});
  ImGui::SameLine(0, width == 0 ? scaled(14) : gap);
  command_button(commands, CommandId::StampBrush, {width, 0});
  ImGui::SameLine(0, gap);
  if (begin_dropdown("Stamps", tools.stamp() ? tr_title(title_of(*tools.stamp())) : tr("None"),
                     width > 0 ? 1.6F * width : scaled(is_cramped() ? 84 : 124))) {
    draw_stamp_list(tools, commands);
    ImGui::EndPopup();
  }
  for (const CommandId id :
       {CommandId::TurnStampRight, CommandId::KillBrush, CommandId::LineBrush}) {
    ImGui::SameLine(0, id == CommandId::KillBrush && width == 0 ? scaled(14) : gap);
    command_button(commands, id, {width, 0});
  }
}

/// What is left of this turn's actions for the next, if they are kept.
std::string bank_text(const GameModel& model) {
  const GameSnapshot& game = model.game();
  if (!model.can_act() || game.actions_left == 0 || game.settings.passing != Passing::Bank)
    return "";
  if (game.settings.round_limit > 0 &&
      game.standing.turns_left(game.settings) <= game.settings.players)
    return tr("This is your last turn: what you do not spend is lost");
  return tr("End now to bank {}, and have {} next turn", with_commas(game.actions_left),
            with_commas(game.actions_left + game.settings.actions_per_turn));
}

/// The second line: a strike's actions, its places, and the button that makes it.
void draw_strike_controls(GameModel& model, Commands& commands) {
  const float gap = scaled(3);
  const float unit =
      is_compact() ? std::floor((share_of_line(1) - 4 * gap) / 9) : scaled_with_text(46);
  const StrikeTool& tool = model.strikes();
  command_button(commands, CommandId::SmallerStrike, {unit, 0});
  ImGui::SameLine(0, gap);
  int amount = static_cast<int>(tool.amount());
  const std::int64_t left = model.game().actions_left;
  const bool can_spend = model.can_act() && left > 0;
  const std::string format = !can_spend     ? tr("No actions")
                             : is_compact() ? tr("{} of {}", "%d", left)
                                            : tr("{} of {} actions", "%d", left);
  ImGui::BeginDisabled(!can_spend);
  if (slider("##Actions", (is_compact() ? 2.8F : 4) * unit, amount, 1,
             static_cast<int>(tool.most_amount()), format.c_str()))
    model.set_strike_amount(amount);
  ImGui::EndDisabled();
  note_item("Actions for a strike");
  tooltip(tr("The most that a strike spends"));
  if (can_spend)
    narrate("strike's actions", tr_count(tool.amount(), "A strike spends up to {} action",
                                         "A strike spends up to {} actions"));
  ImGui::SameLine(0, gap);
  command_button(commands, CommandId::LargerStrike, {unit, 0});
  ImGui::SameLine(0, is_compact() ? gap : scaled(14));
  command_button(commands, CommandId::NextStrikeMark, {is_compact() ? 2.3F * unit : 0, 0});
  ImGui::SameLine(0, gap);
  command_button(commands, CommandId::CommitStrike, {is_compact() ? 1.9F * unit : 0, 0});
  ImGui::SameLine(0, scaled(14));
  const std::string bank = bank_text(model);
  label(width_of(bank) < share_of_line(1) ? bank : "", kFaintText);
}

constexpr std::array kViews{CommandId::PreviewTurn, CommandId::VisitLastTurn,
                            CommandId::ReplayTurns, CommandId::FitGame};

}  // namespace

float game_toolbar_height() {
  return std::round(2 * ImGui::GetTextLineHeight() + scaled(is_compact() ? 50 : 43));
}

void draw_game_toolbar(GameModel& model, Commands& commands) {
  const FramePadding padding(scaled(is_cramped() ? 4 : 11), scaled(is_compact() ? 8 : 6));
  const float width = is_compact() ? std::floor((share_of_line(1) - scaled(18)) / 7.6F) : 0;
  draw_brushes(model.tools(), commands, width);
  if (is_compact()) {
    ImGui::SameLine(0, scaled(3));
    if (begin_menu("views", option_button("View", model.previews, {width, 0}))) {
      for (const CommandId id : kViews) command_item(commands, id);
      command_item(commands, CommandId::ShowMinimap);
      ImGui::EndPopup();
    }
  } else {
    for (const CommandId id : kViews) {
      ImGui::SameLine(0, scaled(id != kViews.front() ? 3.0F : is_cramped() ? 10.0F : 28.0F));
      command_button(commands, id, {id == CommandId::VisitLastTurn ? scaled(88) : 0, 0});
    }
  }
  ImGui::SetCursorPosY(ImGui::GetCursorPosY() - ImGui::GetStyle().ItemSpacing.y + scaled(4));
  draw_strike_controls(model, commands);
}

}  // namespace golad::viewer
