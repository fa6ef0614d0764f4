#include "core/io/text.h"
#include "viewer/shell/panels/commands.h"
#include "viewer/shell/panels/fields.h"
#include "viewer/shell/state/files.h"

namespace golad::viewer {
namespace {

void go_on(App& app) {
  if (!app.game_model().game().standing.result) return app.game_model().end_turn();
  if (app.game_model().lesson()) app.finish_lesson();
}

void switch_ratings(App& app) {
  GameModel& model = app.game_model();
  if (model.is_live() && !model.allows_advice())
    return app.inbox().announce("The host has turned hints off.");
  if (model.is_solvable()) model.shows_ratings = !model.shows_ratings;
  if (const auto why = solver::why_not_solvable(model.game().settings))
    app.inbox().announce(capitalized(*why) + '.');
}

Menu turn_menu() {
  return {"Turn",
          {{{"End the turn", "Enter", go_on},
            {"Undo", "Ctrl-Z Backspace", [](App& app) { app.game_model().undo(); }},
            {"Redo", "Ctrl-Y Ctrl-Shift-Z",
             [](App& app) { app.game_model().thread().act(&TurnBuilder::redo); }},
            {"Preview the turn", "P",
             [](App& app) { app.game_model().previews = !app.game_model().previews; }}}}};
}

template <Transform kTransform>
Command stamp_command(const char* name, std::string_view keys) {
  return {name, keys, [](App& app) { app.game_model().hand().turn_stamp(kTransform); }};
}

Menu large_board_menu() {
  return {"On a large board",
          {{{"Stamp, kill or line", "B", [](App& app) { app.game_model().hand().next_brush(); },
             [](App& app) { return app.game_model().game().is_large(); }},
            stamp_command<Transform::TurnRight>("Turn the stamp right", "> ."),
            stamp_command<Transform::TurnLeft>("Turn it left", "< ,"),
            stamp_command<Transform::FlipAcross>("Flip it left to right", "X"),
            stamp_command<Transform::FlipDown>("Flip it top to bottom", "Y"),
            {"Minimap", "M",
             [](App& app) { app.preferences().minimap = !app.preferences().minimap; }}}}};
}

Menu advice_menu() {
  return {"Advice",
          {{{"Hint, then take it", "H", [](App& app) { app.game_model().hint(); }},
            {"Solve a small board", "S", switch_ratings},
            {"Review the game", "R", [](App& app) { app.game_model().review(); }}}}};
}

Menu game_file_menu() {
  return {"File",
          {{{"Open", "Ctrl-O", ask_to_open},
            {"Save", "Ctrl-S", [](App& app) { ask_to_save_game(app); }},
            {"Copy the game", "Ctrl-C", [](App& app) { app.copy_game(); }},
            {"Copy as a full record", "Ctrl-Shift-C", [](App& app) { app.copy_game(true); }},
            {"Paste a game, link or stamp", "Ctrl-V", paste_clipboard}},
           quit_commands()}};
}

Menu game_view_menu() {
  return {"View",
          {{{"Zoom in", "]", [](App& app) { app.game_model().camera().glide_at_center(2); }},
            {"Zoom out", "[", [](App& app) { app.game_model().camera().glide_at_center(0.5); }},
            {"Fit the board", "F", [](App& app) { app.game_model().fit(); }},
            {"Visit the last turn", "L", [](App& app) { app.game_model().visit_last_turn(); }},
            {"Replay it", "A", [](App& app) { app.game_model().replay_last_turns(); }}},
           scale_commands()}};
}

}  // namespace

std::span<const Menu> game_menus() {
  static const std::vector<Menu> all{turn_menu(),      large_board_menu(), advice_menu(),
                                     game_file_menu(), game_view_menu(),   help_menu()};
  return all;
}

}  // namespace golad::viewer
