#include <algorithm>

#include "core/io/text.h"
#include "viewer/shell/panels/commands.h"
#include "viewer/shell/panels/fields.h"
#include "viewer/shell/state/files.h"
#include "viewer/shell/state/sharing.h"

namespace golad::viewer {
namespace {

Editor& editor(App& app) { return app.sandbox().editor(); }
SandboxThread& thread(App& app) { return app.sandbox().thread(); }
const SandboxSnapshot& board(App& app) { return app.sandbox().board(); }

bool has_selection(App& app) { return editor(app).selection().has_value(); }
bool has_cells_in_hand(App& app) { return has_selection(app) || editor(app).held(); }
bool has_notes(App& app) { return !app.sandbox().about().empty(); }
bool has_past(App& app) { return board(app).last > board(app).first || !app.sandbox().settled(); }

template <bool Preferences::*kSwitch>
Command toggle(const char* name, std::string_view keys) {
  return {name, keys, [](App& app) { app.preferences().*kSwitch = !(app.preferences().*kSwitch); },
          nullptr, [](App& app) { return app.preferences().*kSwitch; }};
}

template <Tool kTool>
Command tool(const char* name, std::string_view keys) {
  return {name, keys, [](App& app) { editor(app).tool = kTool; }, nullptr,
          [](App& app) { return editor(app).tool == kTool; }};
}

template <Cell kInk>
Command ink(const char* name, std::string_view keys) {
  return {name, keys, [](App& app) { editor(app).set_ink(kInk); }, nullptr,
          [](App& app) { return editor(app).shows_ink(kInk); }};
}

template <Transform kTransform>
Command transform(const char* name, std::string_view keys) {
  return {name, keys, [](App& app) { editor(app).transform(kTransform); }, has_cells_in_hand};
}

template <PasteMode kMode>
Command paste_mode(const char* name) {
  return {name, "", [](App& app) { editor(app).paste_mode = kMode; }, nullptr,
          [](App& app) { return editor(app).paste_mode == kMode; }};
}

template <Traces::Kind kKind>
Command traces(const char* name, std::string_view keys) {
  return {name, keys, [](App& app) { app.sandbox().toggle_traces(kKind); }, nullptr,
          [](App& app) { return app.sandbox().traces() == kKind; }};
}

template <Examiner::Milestone kMilestone>
Command milestone(const char* name, std::string_view keys) {
  return {name, keys, [](App& app) { app.sandbox().examiner().go_to(kMilestone); }};
}

void next_paste_mode(App& app) {
  const auto next = (static_cast<std::size_t>(editor(app).paste_mode) + 1) % kPasteModeNames.size();
  editor(app).paste_mode = static_cast<PasteMode>(next);
  app.inbox().announce("Paste mode: " + capitalized(kPasteModeNames[next]));
}

template <int kColors>
void open_soup(App& app) {
  app.give_up_board([&app] { app.sandbox().open_soup(kColors); });
}

void change_speed(App& app, int by) {
  int& level = app.preferences().speed_level;
  const int top = board(app).is_plane() ? Preferences::kHyperspeed : Preferences::kFullSpeed;
  level = std::clamp(std::min(level, top) + by, 0, top);
}

void stop(App& app) {
  if (thread(app).progress() || !editor(app).let_go()) thread(app).cancel();
}

void recover(App& app) {
  if (!app.ask_to_recover()) app.inbox().announce("No earlier run has left unsaved edits.");
}

void open_clipboard(App& app) {
  with_clipboard([&app](std::string text) { app.open_clipboard(std::move(text)); });
}

Menu file_menu() {
  return {"File",
          {{{"New board", "Ctrl-N",
             [](App& app) { app.give_up_board([&app] { app.sandbox().open_empty(); }); }},
            {"New soup, red and blue", "", open_soup<2>},
            {"New soup, four colors", "", open_soup<kMaxColors>}},
           {{"Open…", "Ctrl-O", ask_to_open},
            {"Open the clipboard", "Ctrl-Shift-O", open_clipboard},
            {"Recover unsaved edits…", "", recover}},
           {{"Save…", "Ctrl-S", [](App& app) { ask_to_save_board(app); }},
            {"Save the timeline…", "Ctrl-Shift-S", [](App& app) { ask_to_save_sandbox(app); }},
            {"Picture of the view…", "", ask_to_export_view},
            {"Picture of the board…", "", ask_to_export_board},
            {"Animated GIF…", "", ask_for_clip},
            {"Populations as CSV…", "", ask_to_export_populations}},
           {{"Play this board…", "", [](App& app) { app.set_up_from_sandbox(); }},
            {"Start screen", "", [](App& app) { app.show(Screen::Start); }}},
           quit_commands()}};
}

Menu edit_menu() {
  return {"Edit",
          {{{"Undo", "Ctrl-Z", [](App& app) { editor(app).undo(); }},
            {"Redo", "Ctrl-Y Ctrl-Shift-Z", [](App& app) { editor(app).redo(); }}},
           {{"Cut", "Ctrl-X", [](App& app) { editor(app).copy(true); }, has_selection},
            {"Copy", "Ctrl-C", [](App& app) { editor(app).copy(); }, has_selection},
            {"Paste", "Ctrl-V", paste_clipboard},
            {"Copy the board as a link", "",
             [](App& app) { copy_link_to_board(app, site_for_links(app)); }}},
           {paste_mode<PasteMode::Or>("Paste mode: Or"),
            paste_mode<PasteMode::Copy>("Paste mode: Copy"),
            paste_mode<PasteMode::Xor>("Paste mode: Xor"),
            paste_mode<PasteMode::And>("Paste mode: And"),
            {"Next paste mode", "Ctrl-M", next_paste_mode}}}};
}

Menu selection_menu() {
  return {"Selection",
          {{{"Select all", "Ctrl-A", [](App& app) { editor(app).select_live(false); }},
            {"Select the board", "Ctrl-Shift-A",
             [](App& app) { editor(app).select(board(app).bounds()); },
             [](App& app) { return !board(app).is_plane(); }},
            {"Shrink", "K", [](App& app) { editor(app).select_live(true); }, has_selection},
            {"Select none", "Ctrl-K", [](App& app) { editor(app).select({}); }, has_selection}},
           {{"Advance inside", "Ctrl-Space",
             [](App& app) { editor(app).apply(edits::advance_inside(*editor(app).selection())); },
             has_selection},
            {"Advance outside", "Shift-Space",
             [](App& app) { editor(app).apply(edits::advance_outside(*editor(app).selection())); },
             has_selection}},
           {{"Clear", "Delete", [](App& app) { editor(app).clear(); }, has_selection},
            {"Random fill", "Ctrl-5", [](App& app) { editor(app).fill(*editor(app).selection()); },
             has_selection},
            {"Recolor", "C", [](App& app) { editor(app).recolor(); }, has_selection}},
           {transform<Transform::TurnRight>("Rotate right", "> ."),
            transform<Transform::TurnLeft>("Rotate left", "< ,"),
            transform<Transform::FlipAcross>("Flip left to right", "X"),
            transform<Transform::FlipDown>("Flip top to bottom", "Y")}}};
}

Menu tools_menu() {
  return {
      "Tools",
      {{tool<Tool::Move>("Move", "F5 H"), tool<Tool::Draw>("Draw", "F2 D"),
        tool<Tool::Erase>("Erase", "F3 E"), tool<Tool::Select>("Select", "F4 S"),
        tool<Tool::Line>("Line", "N"), tool<Tool::Rectangle>("Rectangle", "R")},
       {ink<Cell::Red>("Red", "1"), ink<Cell::Blue>("Blue", "2"), ink<Cell::Green>("Green", "3"),
        ink<Cell::Yellow>("Yellow", "4"), ink<Cell::Gray>("Gray", "5")}}};
}

Menu time_menu() {
  return {"Time",
          {{{"Run or pause", "Enter", [](App& app) { app.sandbox().toggle(Motion::Forward); }},
            {"Run backwards", "Shift-Enter",
             [](App& app) { app.sandbox().toggle(Motion::Backward); }, has_past},
            {"Stop, or let go", "Escape", stop}},
           {{"Step", "Space", [](App& app) { thread(app).step(1); }},
            {"Big step", "Tab", [](App& app) { thread(app).step(app.preferences().big_step); }},
            {"Step back", "Backspace", [](App& app) { thread(app).step(-1); }, has_past},
            {"Big step back", "Shift-Tab",
             [](App& app) { thread(app).step(-app.preferences().big_step); }, has_past}},
           {{"Reset to the start", "Ctrl-R Home", [](App& app) { thread(app).go_to({}); }},
            {"Go to the end", "End", [](App& app) { thread(app).go_to(board(app).last); }},
            {"Go to generation…", "Ctrl-G", [](App& app) { app.ask(GoToDialog{}); }}},
           {{"Faster", "+ =", [](App& app) { change_speed(app, 1); }},
            {"Slower", "- _", [](App& app) { change_speed(app, -1); }}}}};
}

Menu examine_menu() {
  using enum Examiner::Milestone;
  return {"Examine",
          {{{"Identify", "Ctrl-I",
             [](App& app) { app.sandbox().examiner().identify(editor(app).selection()); }},
            {"Take a census", "Ctrl-E",
             [](App& app) { app.sandbox().examiner().take_census(editor(app).selection()); }},
            {"Pattern info", "I", [](App& app) { app.ask(NotesDialog{}); }, has_notes}},
           {milestone<Meeting>("Until colors meet", "F6"),
            milestone<Extinction>("Until a color dies", "F7"),
            milestone<Settling>("Until it settles", "F8")},
           {traces<Traces::Kind::Ages>("Show cell ages", "G"),
            traces<Traces::Kind::Trails>("Show all ever alive", "V")}}};
}

Menu view_menu() {
  return {
      "View",
      {{{"Zoom in", "]", [](App& app) { app.sandbox().camera().glide_at_center(2); }},
        {"Zoom out", "[", [](App& app) { app.sandbox().camera().glide_at_center(0.5); }},
        {"Fit the live cells", "F", [](App& app) { app.sandbox().fit(); }},
        {"Fit the board", "B", [](App& app) { app.sandbox().camera().fit(board(app).extent()); }},
        {"Fit the selection", "Ctrl-F", [](App& app) { app.sandbox().fit_selection(); },
         has_selection},
        {"Auto fit", "T A", [](App& app) { app.sandbox().set_follows(!app.sandbox().follows()); },
         nullptr, [](App& app) { return app.sandbox().follows(); }}},
       {toggle<&Preferences::grid>("Grid lines", "L"),
        toggle<&Preferences::minimap>("Minimap", "M"),
        toggle<&Preferences::side_panel>("Side panel", "P"),
        toggle<&Preferences::logarithmic_graph>("Logarithmic graph", "")},
       {toggle<&Preferences::color_blind>("Color-blind palette", ""),
        toggle<&Preferences::animate>("Animate", "")},
       scale_commands()}};
}

}  // namespace

std::span<const Menu> sandbox_menus() {
  static const std::vector<Menu> all{file_menu(), edit_menu(),    selection_menu(), tools_menu(),
                                     time_menu(), examine_menu(), view_menu(),      help_menu()};
  return all;
}

}  // namespace golad::viewer
