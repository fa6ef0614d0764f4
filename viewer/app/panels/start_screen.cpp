#include <algorithm>
#include <cmath>

#include "viewer/app/panels/screens.h"
#include "viewer/app/state/training.h"
#include "viewer/ui/panels/narration.h"

namespace golad::viewer {

void draw_backdrop(App& app, BoardView& view) {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const Panel panel("backdrop", {0, 0}, screen,
                    ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoInputs);
  const SandboxSnapshot& soup = app.backdrop().board();
  if (soup.board_number == 0) return;
  Camera& camera = app.backdrop().camera();
  camera.set_area({}, to_vec(screen));
  const Vec cells = to_vec(Point{soup.size.width, soup.size.height});
  camera.look_at(Rect::of(soup.size),
                 std::ceil(std::max({screen.x / cells.x, screen.y / cells.y, double{scaled(10)}})));
  ImGui::PushClipRect({0, 0}, screen, false);
  view.draw(camera, soup.bounds(), soup.frame);
  fill_rect({0, 0}, screen, IM_COL32(9, 11, 15, 150));
  ImGui::PopClipRect();
}

void draw_opening() {
  const CardWindow card("opening", scaled(200));
  centered_label(tr("Opening…"), kFaintText);
}

void draw_start(App& app, BoardView& view) {
  using enum CommandId;
  draw_backdrop(app, view);
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const bool is_low = is_compact() && !is_upright();
  const CardWindow card("start", scaled(is_low ? 540 : 360));
  centered_label("GOLAD", kText, screen.y < scaled_with_text(600) ? Font::Heading : Font::Title);
  centered_label(tr("The Game of Life and Death"), kFaintText);
  if (!app.is_asking() && !app.is_opening())
    narrate("screen",
            tr("GOLAD, the start screen. Tab goes through the buttons, and Enter presses one."));
  const std::string step = tr(next_step(app));
  width_of(step) <= share_of_line(1) ? centered_label(step, kAccentText)
                                     : paragraph(step, kAccentText);
  narrate("next step", step);
  const float tall = scaled(42);
  if (is_low) {
    command_row(app, {Resume, PlayAi, ShowPuzzles, EnterComparison}, tall);
    command_row(app, {PlayFriend, JoinGame, TwoPlayers, CustomGame}, tall);
    command_row(app, {Tutorial, EnterSandbox, ShowRating, ShowLibrary, Open}, tall);
  } else {
    command_row(app, {Resume}, tall);
    command_row(app, {PlayAi}, tall);
    command_row(app, {Tutorial, ShowPuzzles}, tall);
    command_row(app, {PlayFriend, JoinGame}, tall);
    command_row(app, {TwoPlayers, CustomGame}, tall);
    command_row(app, {EnterSandbox, EnterComparison}, tall);
    command_row(app, {ShowRating, ShowLibrary, Open}, tall);
  }
  ImGui::Dummy({0, scaled(2)});
  draw_preferences(app.preferences());
}

}  // namespace golad::viewer
