#include <algorithm>

#include "core/io/text.h"
#include "viewer/app/state/command_table.h"
#include "viewer/app/state/files.h"

namespace golad::viewer {
namespace {

Editor& editor(App& app) { return app.sandbox().editor(); }
SandboxThread& thread(App& app) { return app.sandbox().thread(); }
const SandboxSnapshot& board(App& app) { return app.sandbox().board(); }

CommandState has_selection(App& app) { return {.is_enabled = editor(app).selection().has_value()}; }
CommandState has_board(App& app) { return {.is_enabled = board(app).board_bounds().has_value()}; }
CommandState has_notes(App& app) { return {.is_enabled = !app.sandbox().about().empty()}; }

CommandState has_past(App& app) {
  return {.is_enabled = board(app).last > board(app).first || !app.sandbox().settled()};
}

CommandState with_edit(const std::string& verb, const std::string& edit) {
  return {.is_enabled = !edit.empty(),
          .key_always_works = true,
          .name = edit.empty() ? verb : verb + ' ' + edit};
}

template <Tool kTool>
CommandRow tool(CommandId id, const char* words, std::string_view keys) {
  return {id, words, keys, [](App& app) { editor(app).tool = kTool; },
          [](App& app) { return CommandState{.is_checked = editor(app).tool == kTool}; }};
}

bool has_states(App& app) { return board(app).automaton.rule.has_one_color(); }

/// The color, or else the state, of that number.
Cell numbered_ink(App& app, int number) {
  return cell_in_state(number, has_states(app) ? kMaxStates : 2);
}

template <int kNumber>
CommandRow ink(CommandId id, const char* words, std::string_view keys) {
  return {id, words, keys, [](App& app) { editor(app).set_ink(numbered_ink(app, kNumber)); },
          [](App& app) {
            const Cell cell = numbered_ink(app, kNumber);
            if (!has_states(app) && is_dying(cell)) return CommandState{.is_offered = false};
            return CommandState{.is_offered = !has_states(app) || board(app).kinds().can_hold(cell),
                                .is_checked = editor(app).shows_ink(cell),
                                .name = has_states(app) ? "State " + std::to_string(kNumber)
                                                        : capitalized(name_of(cell))};
          }};
}

CommandState can_cycle_ink(App& app) { return {.is_offered = board(app).kinds().states > 2}; }
CommandState can_step_held(App& app) { return {.is_enabled = editor(app).held().has_value()}; }
CommandState has_other_tabs(App& app) { return {.is_enabled = board(app).tabs.size() > 1}; }
CommandState offered_with_colors(App& app) { return {.is_offered = !has_states(app)}; }

CommandState recolor_state(App& app) {
  const char* words = has_states(app) ? "Set the state" : "";
  return {.is_enabled = editor(app).selection().has_value(), .name = words, .label = words};
}

template <Transform kTransform>
CommandRow transform(CommandId id, const char* words, std::string_view keys) {
  return {id, words, keys, [](App& app) { editor(app).transform(kTransform); },
          [](App& app) { return editor(app).held() ? CommandState{} : has_selection(app); }};
}

template <PasteMode kMode>
CommandRow paste_mode(CommandId id, const char* words) {
  return {id, words, "", [](App& app) { editor(app).paste_mode = kMode; },
          [](App& app) { return CommandState{.is_checked = editor(app).paste_mode == kMode}; }};
}

template <Traces::Kind kKind>
CommandRow traces(CommandId id, const char* words, std::string_view keys) {
  return {id, words, keys, [](App& app) { app.sandbox().toggle_traces(kKind); },
          [](App& app) { return CommandState{.is_checked = app.sandbox().traces() == kKind}; }};
}

template <PatternAnalyzer::Milestone kMilestone>
CommandRow milestone(CommandId id, const char* words, std::string_view keys) {
  return {id, words, keys, [](App& app) { app.sandbox().analyzer().go_to(kMilestone); },
          kMilestone == PatternAnalyzer::Milestone::Settling ? always : offered_with_colors};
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
  const int top = app.sandbox().top_speed_level();
  level = std::clamp(std::min(level, top) + by, 0, top);
}

void stop(App& app) {
  if (thread(app).progress() || !editor(app).let_go()) thread(app).cancel();
}

template <bool kHasEdges>
void open_empty(App& app) {
  app.give_up_board([&app] { app.sandbox().open_empty(kHasEdges); });
}

void put_down_at_center(App& app) {
  const Camera& camera = app.sandbox().camera();
  editor(app).put_down(camera.cell_at(camera.area_center()));
}

CommandState run_state(App& app) {
  return {.is_primary = true,
          .label = thread(app).playback() != Playback::Paused ? "Pause" : "Run"};
}

Menu file_menu() {
  using enum CommandId;
  return {"File",
          0,
          {{{NewBoard, "New board", "Ctrl-N", open_empty<false>},
            {NewBoardWithEdges, "New board with edges", "", open_empty<true>},
            {NewSoup, "New soup, red and blue", "", open_soup<2>},
            {NewSoupOfFour, "New soup, four colors", "", open_soup<kMaxColors>}},
           {open_command(),
            {OpenClipboard, "Open the clipboard", "Ctrl-Shift-O",
             [](App& app) { app.use_clipboard(&App::open_clipboard); }},
            library_command()},
           {{NewTab, "New tab", "Ctrl-T O",
             [](App& app) { app.sandbox().open_empty(false, Placing::NewTab); }},
            {OpenInNewTab, "Open in a new tab…", "", ask_to_open_in_new_tab},
            {CloseTab, "Close the tab", "Ctrl-W W",
             [](App& app) { app.close_tab(board(app).id()); }, has_other_tabs}},
           {{SaveBoard, "Save…", "Ctrl-S", ask_to_save_board},
            {SaveTimeline, "Save the timeline…", "Ctrl-Shift-S",
             [](App& app) { ask_to_save_sandbox(app); }},
            {ExportView, "Picture of the view…", "", ask_to_export_view},
            {ExportBoard, "Picture of the board…", "", ask_to_export_board},
            {ExportClip, "Save a film…", "", ask_for_film_of_sandbox, film_command_state},
            {ExportPopulations, "Populations as CSV…", "", ask_to_export_populations}},
           {{PlayBoard, "Play this board…", "", [](App& app) { app.set_up_from_sandbox(); }},
            {StartScreen, "Start screen|Home", "", [](App& app) { app.show(Screen::Start); },
             always, ""}},
           quit_commands()}};
}

Menu edit_menu() {
  using enum CommandId;
  return {"Edit",
          1,
          {{{UndoEdit, "Undo", "Ctrl-Z", [](App& app) { editor(app).undo(); },
             [](App& app) { return with_edit("Undo", board(app).next_undo); }},
            {RedoEdit, "Redo", "Ctrl-Y Ctrl-Shift-Z", [](App& app) { editor(app).redo(); },
             [](App& app) { return with_edit("Redo", board(app).next_redo); }}},
           {{Cut, "Cut", "Ctrl-X", [](App& app) { editor(app).copy(true); }, has_selection},
            {Copy, "Copy", "Ctrl-C", [](App& app) { editor(app).copy(); }, has_selection},
            paste_command(),
            {CopyBoardLink, "Copy the board as a link", "",
             [](App& app) { share_board(app, Sharing::Link); }, offered_if<can_share_board>},
            {CopyBoardHtml, "Share in a web page", "",
             [](App& app) { share_board(app, Sharing::Html); }, offered_if<can_share_board>}},
           {paste_mode<PasteMode::Or>(PasteOr, "Paste mode: Or|Or"),
            paste_mode<PasteMode::Copy>(PasteCopy, "Paste mode: Copy|Copy##paste mode"),
            paste_mode<PasteMode::Xor>(PasteXor, "Paste mode: Xor|Xor"),
            paste_mode<PasteMode::And>(PasteAnd, "Paste mode: And|And"),
            {NextPasteMode, "Next paste mode", "Ctrl-M", next_paste_mode}},
           {{StepHeld, "Step what is held|+1", "J", [](App& app) { editor(app).step_held(1); },
             can_step_held, "Step the held pattern ({})"},
            {StepHeldBack, "Step it back|–1", "U", [](App& app) { editor(app).step_held(-1); },
             can_step_held, "Step the held pattern back ({})"}}}};
}

Menu selection_menu() {
  using enum CommandId;
  return {
      "Selection",
      1,
      {{{SelectAll, "Select all", "Ctrl-A", [](App& app) { editor(app).select_live(false); }},
        {SelectBoard, "Select the board", "Ctrl-Shift-A",
         [](App& app) { editor(app).select(*board(app).board_bounds()); }, has_board},
        {ShrinkSelection, "Shrink", "K", [](App& app) { editor(app).select_live(true); },
         has_selection},
        {SelectNone, "Select none", "Ctrl-K", [](App& app) { editor(app).select({}); },
         has_selection}},
       {{AdvanceInside, "Advance inside", "Ctrl-Space",
         [](App& app) { editor(app).apply(edits::advance_inside(*editor(app).selection())); },
         has_selection},
        {AdvanceOutside, "Advance outside", "Shift-Space",
         [](App& app) { editor(app).apply(edits::advance_outside(*editor(app).selection())); },
         has_selection}},
       {{ClearSelection, "Clear", "Delete", [](App& app) { editor(app).clear(); }, has_selection},
        {FillSelection, "Random fill|Random", "Ctrl-5",
         [](App& app) { editor(app).fill(*editor(app).selection()); }, has_selection},
        {Recolor, "Recolor", "C", [](App& app) { editor(app).recolor(); }, recolor_state}},
       {transform<Transform::TurnRight>(RotateRight, "Rotate right|Rotate", "> ."),
        transform<Transform::TurnLeft>(RotateLeft, "Rotate left", "< ,"),
        transform<Transform::FlipAcross>(FlipAcross, "Flip left to right|Flip ↔", "X"),
        transform<Transform::FlipDown>(FlipDown, "Flip top to bottom|Flip ↕", "Y")}}};
}

Menu tools_menu() {
  using enum CommandId;
  return {
      "Tools",
      0,
      {{tool<Tool::Move>(MoveTool, "Move", "F5 H"), tool<Tool::Draw>(DrawTool, "Draw", "F2 D"),
        tool<Tool::Erase>(EraseTool, "Erase", "F3 E"),
        tool<Tool::Select>(SelectTool, "Select", "F4 S"), tool<Tool::Line>(LineTool, "Line", "N"),
        tool<Tool::Rectangle>(RectangleTool, "Rectangle", "R")},
       {ink<1>(RedInk, "Red, or state 1", "1"),
        ink<2>(BlueInk, "Blue, or state 2", "2"),
        ink<3>(GreenInk, "Green, or state 3", "3"),
        ink<4>(YellowInk, "Yellow, or state 4", "4"),
        ink<5>(GrayInk, "Gray, or state 5", "5"),
        ink<6>(SixthInk, "State 6", "6"),
        {NextInk, "Next state", ")", [](App& app) { editor(app).cycle_ink(1); }, can_cycle_ink},
        {PreviousInk, "Previous state", "(", [](App& app) { editor(app).cycle_ink(-1); },
         can_cycle_ink},
        {PickInk, "Pick at the pointer", "Q",
         [](App& app) { editor(app).pick_ink(*editor(app).pointer); },
         [](App& app) { return CommandState{.is_offered = editor(app).pointer.has_value()}; }}}}};
}

Menu time_menu() {
  using enum CommandId;
  return {
      "Time",
      2,
      {{{RunOrPause, "Run or pause", "Enter",
         [](App& app) { app.sandbox().toggle(Playback::Forward); }, run_state},
        {RunBackwards, "Run backwards", "Shift-Enter",
         [](App& app) { app.sandbox().toggle(Playback::Backward); }, has_past},
        {Stop, "Stop, or let go|Cancel", "Escape", stop}},
       {{Step, "Step", "Space", [](App& app) { thread(app).step(1); }},
        {BigStep, "Big step", "Tab",
         [](App& app) { thread(app).step(app.preferences().big_step); }},
        {StepBack, "Step back", "Backspace", [](App& app) { thread(app).step(-1); }, has_past},
        {BigStepBack, "Big step back", "Shift-Tab",
         [](App& app) { thread(app).step(-app.preferences().big_step); }, has_past}},
       {{GoToStart, "Reset to the start", "Ctrl-R Home", [](App& app) { thread(app).go_to({}); }},
        {GoToEnd, "Go to the end", "End", [](App& app) { thread(app).go_to(board(app).last); }},
        {GoToGeneration, "Go to generation…", "Ctrl-G", ask<GoToDialog>}},
       {{Faster, "Faster", "+ =", [](App& app) { change_speed(app, 1); }},
        {Slower, "Slower", "- _", [](App& app) { change_speed(app, -1); }}}}};
}

Menu examine_menu() {
  using enum CommandId;
  using enum PatternAnalyzer::Milestone;
  return {"Examine",
          2,
          {{{Identify, "Identify", "Ctrl-I",
             [](App& app) { app.sandbox().analyzer().identify(editor(app).selection()); },
             [](App& app) {
               return CommandState{.label = editor(app).selection() ? "Identify selection" : ""};
             }},
            {TakeCensus, "Take a census", "Ctrl-E",
             [](App& app) { app.sandbox().analyzer().take_census(editor(app).selection()); },
             [](App& app) {
               return CommandState{.label = editor(app).selection() ? "Census of selection" : ""};
             }},
            {PatternInfo, "Pattern info", "I", ask<NotesDialog>, has_notes}},
           {milestone<Meeting>(UntilMeeting, "Until colors meet|Colors meet", "F6"),
            milestone<Extinction>(UntilExtinction, "Until a color dies|One dies", "F7"),
            milestone<Settling>(UntilSettling, "Until it settles|It settles", "F8")},
           {traces<Traces::Kind::Ages>(ShowAges, "Show cell ages", "G"),
            traces<Traces::Kind::Trails>(ShowTrails, "Show all ever alive", "V")}}};
}

Menu view_menu() {
  using enum CommandId;
  return {
      "View",
      3,
      {{{ZoomIn, "Zoom in|+", "]", [](App& app) { app.sandbox().camera().glide_at_center(2); }},
        {ZoomOut, "Zoom out|–", "[", [](App& app) { app.sandbox().camera().glide_at_center(0.5); }},
        {FitCells, "Fit the live cells|Fit", "F", [](App& app) { app.sandbox().fit(); }},
        {FitBoard, "Fit the board", "B",
         [](App& app) { app.sandbox().camera().fit(board(app).extent); }},
        {FitSelection, "Fit the selection", "Ctrl-F",
         [](App& app) { app.sandbox().fit_selection(); }, has_selection},
        {AutoFit, "Auto fit", "T A",
         [](App& app) { app.sandbox().set_follows(!app.sandbox().follows()); },
         [](App& app) { return CommandState{.is_checked = app.sandbox().follows()}; }}},
       {{NextTab, "Next tab", "} Ctrl-Tab", [](App& app) { app.sandbox().show_neighbor(1); },
         has_other_tabs},
        {PreviousTab, "Previous tab", "{ Ctrl-Shift-Tab",
         [](App& app) { app.sandbox().show_neighbor(-1); }, has_other_tabs}},
       {switch_command<&Preferences::grid>(ShowGrid, "Grid lines", "L"), minimap_command(),
        switch_command<&Preferences::side_panel>(ShowSidePanel, "Side panel", "P"),
        switch_command<&Preferences::logarithmic_graph>(LogarithmicGraph, "Logarithmic graph", "")},
       {switch_command<&Preferences::color_blind>(ColorBlind, "Color-blind palette", ""),
        switch_command<&Preferences::animate>(Animate, "Animate", "")},
       scale_commands()}};
}

}  // namespace

std::vector<Menu> sandbox_menus() {
  return {file_menu(), edit_menu(),    selection_menu(), tools_menu(),
          time_menu(), examine_menu(), view_menu(),      help_menu(3)};
}

std::vector<CommandRow> sandbox_panel_commands() {
  using enum CommandId;
  return {
      {PutDown, "Put it here", "", put_down_at_center,
       [](App& app) {
         return CommandState{.is_offered = editor(app).held().has_value(), .is_primary = true};
       }},
      {BrowseFolder, "Folder…", "", ask_for_library_folder,
       [](App& app) {
         return CommandState{.is_checked =
                                 !app.patterns().folder().empty() && !app.patterns().shows_golly()};
       }},
      {RaceBoard, "Race this board", "", [](App& app) { app.sandbox().race(); },
       [](App& app) { return CommandState{.is_enabled = !thread(app).progress()}; }},
      {RaceSizes, "Race all sizes", "", [](App& app) { app.sandbox().race(true); },
       [](App& app) {
         return CommandState{.is_enabled = !thread(app).progress() && has_board(app).is_enabled};
       }},
      {SaveReport, "Save the report…", "", ask_to_save_report, [](App& app) {
         return CommandState{.is_offered = app.sandbox().race_result().has_value()};
       }}};
}

}  // namespace golad::viewer
