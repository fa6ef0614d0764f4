#include "core/io/text.h"
#include "viewer/shell/panels/commands.h"
#include "viewer/shell/panels/fields.h"
#include "viewer/shell/state/files.h"

namespace golad::viewer {
namespace {

void go_on(App& app) {
  if (!app.play().game().standing.result) return app.play().end_turn();
  if (app.play().lesson()) app.finish_lesson();
}

void switch_ratings(App& app) {
  Play& play = app.play();
  if (play.is_solvable()) play.shows_ratings = !play.shows_ratings;
  if (const auto why = solver::why_not_solvable(play.game().settings))
    app.inbox().announce(capitalized(*why) + '.');
}

Menu turn_menu() {
  return {"Turn",
          {{{"End the turn", "Enter", go_on},
            {"Undo", "Ctrl-Z Backspace", [](App& app) { app.play().match().act(&Table::undo); }},
            {"Redo", "Ctrl-Y Ctrl-Shift-Z", [](App& app) { app.play().match().act(&Table::redo); }},
            {"Drag: kill or birth", "B", [](App& app) { app.play().switch_brush(); }}}}};
}

Menu advice_menu() {
  return {"Advice",
          {{{"Hint, then take it", "H", [](App& app) { app.play().hint(); }},
            {"Solve a small board", "S", switch_ratings},
            {"Review the game", "R", [](App& app) { app.play().review(); }}}}};
}

Menu game_file_menu() {
  return {"File",
          {{{"Open", "Ctrl-O", ask_to_open},
            {"Save", "Ctrl-S", [](App& app) { ask_to_save_game(app); }},
            {"Copy as an iOS string", "Ctrl-C", [](App& app) { app.copy_ios_string(); }},
            {"Paste a game", "Ctrl-V", [](App& app) { app.paste(clipboard_text()); }},
            {"Quit", "Ctrl-Q", [](App& app) { app.ask_to_quit(); }}}}};
}

Menu game_view_menu() {
  return {"View",
          {{{"Zoom in", "]", [](App& app) { app.play().camera().glide_at_center(2); }},
            {"Zoom out", "[", [](App& app) { app.play().camera().glide_at_center(0.5); }},
            {"Fit the board", "F", [](App& app) { app.play().fit(); }},
            {"Visit the last turn", "L", [](App& app) { app.play().visit_last_turn(); }}},
           scale_commands()}};
}

}  // namespace

std::span<const Menu> game_menus() {
  static const std::vector<Menu> all{turn_menu(), advice_menu(), game_file_menu(), game_view_menu(),
                                     help_menu()};
  return all;
}

}  // namespace golad::viewer
