#include <utility>

#include "viewer/app/panels/screens.h"
#include "viewer/game/panels/practice_panels.h"
#include "viewer/game/state/tutorial.h"
#include "viewer/ui/panels/narration.h"

namespace golad::viewer {
namespace {

void draw_result(const GameModel& model, ImVec2 top_center) {
  const Result& result = *model.game().standing.result;
  const CardWindow card("result", scaled(360), top_center, {0.5F, 0});
  centered_label(tr(headline_to_translate(model.game().standing)),
                 result.winner ? color_of(*result.winner, model.preferences()) : kText,
                 Font::Heading);
  centered_label(tr(explanation(result)), kFaintText);
}

}  // namespace

std::unique_ptr<GamePanel> GameScreen::panel_for(App& app) {
  GameModel& model = app.game_model();
  if (auto* online = model.session_as<OnlineSession>())
    return std::make_unique<OnlinePanel>(model, app, *online, chat_);
  if (const auto* lesson = model.session_as<LessonSession>())
    return std::make_unique<LessonPanel>(model, app, *lesson);
  if (const auto* puzzle = model.session_as<PuzzleSession>())
    return std::make_unique<PuzzlePanel>(model, app, *puzzle);
  return std::make_unique<GamePanel>(model, app);
}

void GameScreen::draw_board(App& app, BoardView& view, const Input& input, ImVec2 first,
                            ImVec2 last) {
  GameModel& model = app.game_model();
  if (model.game().is_large()) {
    const Panel panel("game tools", first, {last.x - first.x, game_toolbar_height()}, 0, false,
                      {scaled(10), scaled(7)});
    draw_game_toolbar(model, app);
    first.y += game_toolbar_height();
  }
  {
    const Panel panel("game board", first, last - first, ImGuiWindowFlags_NoBackground);
    ImGui::PushClipRect(first, last, false);
    board_.draw(model, view, input);
    ImGui::PopClipRect();
  }
  if (const std::shared_ptr summary = model.game().summary; summary && app.preferences().minimap)
    minimap_.draw(model.camera(), {last.x - scaled(10), last.y - scaled(10)}, summary->overview,
                  summary->tint);
  // A phone has no room over its board, and its head says the same.
  if (model.announces_result() && !model.animation() && !is_compact() &&
      !model.session().is_analysis())
    draw_result(model, {last.x / 2, first.y + scaled(12)});
}

void GameScreen::keep_key_from_game(Input& input) {
  if (!is_compact() || !sheet_.tab) return;
  if (std::exchange(input.key, {}) == "Escape") sheet_.tab.reset();
}

void GameScreen::draw(App& app, BoardView& view, const Input& input) {
  GameModel& model = app.game_model();
  if (std::exchange(game_number_, model.game().game_number) != model.game().game_number)
    sheet_ = {.buttons_height = sheet_.buttons_height};
  narrate("game", tr_message(model.narration()));
  narrate("pointed cell", tr_message(model.cursor_text()));
  const std::unique_ptr panel = panel_for(app);
  if (is_compact()) {
    const auto [first, last] = panel->draw_on_phone(sheet_);
    return draw_board(app, view, input, first, last);
  }
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const float split = screen.x - scaled(kSidePanelWidth);
  {
    const Panel column("game panel", {split, 0}, {screen.x - split, screen.y});
    panel->draw_column();
  }
  draw_board(app, view, input, {}, {split, screen.y});
}

}  // namespace golad::viewer
