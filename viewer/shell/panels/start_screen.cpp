#include <algorithm>
#include <cmath>

#include "viewer/shell/panels/commands.h"
#include "viewer/shell/panels/fields.h"
#include "viewer/shell/panels/layout_file.h"
#include "viewer/shell/panels/screens.h"
#include "viewer/shell/state/files.h"

namespace golad::viewer {
namespace {

void draw_scale_choice(int& percent) {
  const auto text_of = [](int value) { return std::to_string(value) + '%'; };
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {scaled(8), scaled(is_compact() ? 5 : 2)});
  ImGui::SetNextItemWidth(scaled(86));
  if (ImGui::BeginCombo("Size of text", text_of(percent).c_str(), ImGuiComboFlags_HeightLarge)) {
    for (const int each : Preferences::kScalePercents) {
      if (ImGui::Selectable(text_of(each).c_str(), each == percent)) percent = each;
    }
    ImGui::EndCombo();
  }
  note_item("Size of text");
  ImGui::PopStyleVar();
}

}  // namespace

void draw_backdrop(App& app, BoardView& view) {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const Panel panel("backdrop", {0, 0}, screen,
                    ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoBringToFrontOnFocus |
                        ImGuiWindowFlags_NoInputs);
  const SandboxSnapshot& soup = app.backdrop().board();
  if (soup.board_number == 0) return;
  Camera& camera = app.backdrop().camera();
  camera.set_area({}, to_vec(screen));
  const Vec cells = to_vec(Point{soup.size.width, soup.size.height});
  camera.look_at(Rect::of(soup.size),
                 std::ceil(std::max({screen.x / cells.x, screen.y / cells.y, double{scaled(10)}})));
  ImGui::PushClipRect({0, 0}, screen, false);
  view.draw(camera, soup.bounds(), soup.frame);
  ImGui::GetWindowDrawList()->AddRectFilled({0, 0}, screen, IM_COL32(9, 11, 15, 150));
  ImGui::PopClipRect();
}

void draw_preferences(Preferences& preferences) {
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {scaled(2), scaled(is_compact() ? 5 : 2)});
  ImGui::Checkbox("Animate", &preferences.animate);
  ImGui::SameLine(0, scaled(20));
  ImGui::Checkbox("Color-blind palette", &preferences.color_blind);
  draw_scale_choice(preferences.scale_percent);
  ImGui::PopStyleVar();
}

void draw_opening() {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const Card card("opening", {screen.x / 2, screen.y / 2}, {0.5F, 0.5F}, scaled(200));
  centered_label("Opening…", kFaintText);
}

void draw_start(App& app, BoardView& view, const Input& input) {
  run_typed_commands(app, start_menus(), input);
  draw_backdrop(app, view);
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const Card card("start", {screen.x / 2, screen.y / 2}, {0.5F, 0.5F}, scaled(360));
  centered_label("GOLAD", kText, screen.y < scaled(560) ? Font::Heading : Font::Title);
  centered_label("The Game of Life and Death", kFaintText);
  ImGui::Dummy({0, scaled(10)});

  const ImVec2 size{share_of_line(1), scaled(42)};
  const bool resumes = app.can_resume();
  const bool entered = input.key == "Enter";
  if (resumes && (primary_button("Resume your game", size) || entered)) app.resume();
  if (const std::size_t games = app.game_model().unfinished().files().size(); games > 0) {
    const std::string text = "Unfinished games (" + std::to_string(games) + ")…###Unfinished games";
    if (button(text.c_str(), {size.x, 0})) app.ask(UnfinishedGamesDialog{});
  }
  if (app.has_game() && app.game_model().game().has_ended &&
      button("See your last game", {size.x, 0}))
    app.show(Screen::Game);
  if (option_button("Play the AI", !resumes, size) || (entered && !resumes))
    app.ask(QuickGameDialog{});
  tooltip("A duel on a small board, or conquest on a huge one");
  const ImVec2 half{share_of_line(2), size.y};
  if (button("Play a friend", half)) app.ask(HostDialog{});
  tooltip("Host a game over a network, and send them a link");
  ImGui::SameLine();
  if (button("Join a game", half)) app.ask(JoinDialog{});
  tooltip("By a link, or from a server's list");
  if (button("Two players", half)) app.play_each_other();
  tooltip("On the original 10 × 10 board, at this machine");
  ImGui::SameLine();
  if (button("Custom game", half)) app.set_up_game();
  if (button("Tutorial", size)) app.game_model().open_lesson(0);
  if (button("Sandbox", size)) app.enter_sandbox();
  tooltip("Draw patterns, watch them evolve, and rewind");
  if (button("Open…", size)) ask_to_open(app);
  tooltip("A game or a pattern (Ctrl-O). Ctrl-V opens what is on the clipboard.");
  ImGui::Dummy({0, scaled(4)});
  draw_preferences(app.preferences());
}

}  // namespace golad::viewer
