// The strip above a large board.

#include <fmt/core.h>

#include "core/io/text.h"
#include "viewer/shell/panels/commands.h"
#include "viewer/shell/panels/layout_file.h"
#include "viewer/shell/panels/screens.h"
#include "viewer/shell/state/files.h"

namespace golad::viewer {
namespace {

std::string title_of(const Stamp& stamp) {
  std::string title = capitalized(stamp.name);
  std::ranges::replace(title, '-', ' ');
  return title;
}

void draw_stamp_list(App& app) {
  Hand& hand = app.game_model().hand();
  for (std::size_t index = 0; index < hand.stamps().size(); ++index) {
    const Stamp& stamp = hand.stamps()[index];
    const bool is_held = hand.stamp() && hand.stamp()->name == stamp.name;
    if (text_row(&stamp, title_of(stamp), is_held, counted(stamp.births(), "action")))
      hand.take_stamp(index);
  }
  if (!hand.stamps().empty()) ImGui::Separator();
  if (ImGui::MenuItem("From a file…")) ask_for_stamp(app);
  if (menu_item("From the clipboard", "Ctrl-V")) paste_clipboard(app);
}

void draw_brushes(App& app) {
  Hand& hand = app.game_model().hand();
  ImGui::BeginDisabled(!hand.stamp());
  if (option_button("Stamp", hand.brush == Brush::Stamp)) hand.brush = Brush::Stamp;
  ImGui::EndDisabled();
  tooltip(
      "A click gives birth to a whole shape, and pays with cells\nthat you can spare. B goes "
      "through these three.");
  ImGui::SameLine(0, scaled(3));
  ImGui::SetNextItemWidth(scaled(is_compact() ? 108 : 124));
  const std::string title =
      hand.stamp() ? shortened(title_of(*hand.stamp()), scaled(is_compact() ? 62 : 80)) : "None";
  // The preview is drawn here, since ImGui would cut a name short at "##".
  const ImVec2 corner =
      to_imgui(to_vec(ImGui::GetCursorScreenPos()) + to_vec(ImGui::GetStyle().FramePadding));
  ImDrawList& list = *ImGui::GetWindowDrawList();
  if (ImGui::BeginCombo("##Stamps", "", ImGuiComboFlags_HeightLarge)) {
    draw_stamp_list(app);
    ImGui::EndCombo();
  }
  note_item("Stamps");
  list.AddText(corner, kText, title.c_str());
  ImGui::SameLine(0, scaled(3));
  if (button_if(hand.brush == Brush::Stamp, "Turn")) hand.turn_stamp(Transform::TurnRight);
  tooltip("Period and comma turn the stamp, and X and Y flip it");
  ImGui::SameLine(0, scaled(is_compact() ? 3 : 14));
  if (option_button("Kill", hand.brush == Brush::Kill)) hand.brush = Brush::Kill;
  tooltip("A drag kills opponents' cells. A click zooms in, or acts on one cell.");
  ImGui::SameLine(0, scaled(3));
  if (option_button("Line", hand.brush == Brush::Plant)) hand.brush = Brush::Plant;
  tooltip("A drag gives birth along the line, and pays with your cells nearby");
}

void draw_views(GameModel& model) {
  if (option_button("Preview", model.previews)) model.previews = !model.previews;
  tooltip("The board as this turn will leave it (P)");
  ImGui::SameLine(0, scaled(3));
  const std::size_t places = model.recent_places();
  const std::string text = model.visited_place() == 0
                               ? "Last turn###Last turn"
                               : fmt::format("{} of {}###Last turn", model.visited_place(), places);
  if (button_if(places > 0, text.c_str(), {scaled(88), 0})) model.visit_last_turn();
  tooltip("Go to each place where the others acted (L)");
  ImGui::SameLine(0, scaled(3));
  if (button_if(!model.game().recent.empty(), "Replay")) model.replay_last_turns();
  tooltip("See their last turns again (A)");
  ImGui::SameLine(0, scaled(3));
  if (button("Fit")) model.fit();
  tooltip("The whole board (F). The wheel zooms, and the right button pans.");
}

}  // namespace

float game_toolbar_height() { return scaled(is_compact() ? 84 : 44); }

void draw_game_toolbar(App& app) {
  const bool is_cramped = !is_compact() && ImGui::GetWindowWidth() < scaled(720);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding,
                      {scaled(is_cramped ? 4 : 11), scaled(is_compact() ? 8 : 6)});
  draw_brushes(app);
  if (!is_compact()) ImGui::SameLine(0, scaled(is_cramped ? 10 : 28));
  draw_views(app.game_model());
  ImGui::PopStyleVar();
}

}  // namespace golad::viewer
