#include <cmath>

#include "core/io/text.h"
#include "viewer/app/panels/screens.h"
#include "viewer/ui/panels/narration.h"
#include "viewer/ui/panels/news.h"

namespace golad::viewer {
namespace {

/// A phone's line of the menus, the tools and the panel's switch.
void draw_tool_line(App& app, bool& shows_panel) {
  const ItemSpacing spacing(scaled(4), 0);
  const float width = share_of_line(7);
  draw_menu_button(app, width);
  ImGui::SameLine();
  draw_tools(app, width);
  command_button(app, CommandId::FitCells, {width, 0});
  ImGui::SameLine();
  if (option_button("Panel", shows_panel, {width, 0})) shows_panel = !shows_panel;
}

void open_entry(App& app, const PatternLibrary::Entry& entry) {
  const Placing placing = placing_by_shift();
  if (entry.built_in == nullptr) return app.open_file(entry.file, placing);
  app.give_up_board(
      [&app, placing, pattern = entry.built_in] { app.sandbox().open_pattern(*pattern, placing); },
      placing);
}

}  // namespace

void SandboxScreen::draw_side_panel(App& app) {
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {scaled(3), scaled(10)});
  constexpr std::array kNames{"Rule", "Board", "Patterns", "Examine", "Backends"};
  float padding = share_of_line(kNames.size());
  for (const char* name : kNames) padding -= width_of(tr(name)) / kNames.size();
  for (int index = 0; const char* name : kNames) {
    if (index > 0) ImGui::SameLine();
    const auto tab = static_cast<Tab>(index++);
    if (option_button(name, tab == tab_, {std::round(width_of(tr(name)) + padding), 0})) tab_ = tab;
  }
  ImGui::PopStyleVar();
  const ScopedId id(static_cast<int>(tab_));
  const ChildWindow window("tab", {}, false, ImGuiWindowFlags_NoNav);
  if (tab_ == Tab::Rule) rule_panel_.draw(app.sandbox());
  if (tab_ == Tab::Board) {
    surface_form_.draw(app.sandbox());
    board_panel_.draw(app.sandbox());
  }
  if (tab_ == Tab::Patterns) {
    if (const auto* entry = pattern_panel_.draw(app.patterns(), app.sandbox(), app))
      open_entry(app, *entry);
  }
  if (tab_ == Tab::Examine) draw_examine_panel(app.sandbox(), app);
  if (tab_ == Tab::Backends) draw_backend_panel(app.sandbox(), app);
}

void SandboxScreen::narrate_playback(SandboxModel& sandbox) {
  const Playback playback = sandbox.thread().playback();
  if (playback != Playback::Paused) {
    playback_words_ = playback == Playback::Forward ? "Running." : "Running backwards.";
  } else if (sandbox.settled() && sandbox.thread().settled() && !ImGui::IsAnyMouseDown()) {
    playback_words_ = "Paused in generation " + with_commas(sandbox.board().generation) + '.';
  }
  narrate("time", tr(playback_words_));
}

void SandboxScreen::draw(App& app, BoardView& view, const Input& input) {
  SandboxModel& sandbox = app.sandbox();
  pan_by_keys(sandbox.camera(), input);
  if (const int answers = sandbox.analyzer().answers();
      std::exchange(answers_shown_, answers) != answers) {
    tab_ = Tab::Examine;
    (is_compact() ? shows_compact_panel_ : app.preferences().side_panel) = true;
  }
  // On a phone the panel would hide the pattern, and its notes are among the options.
  const std::optional<Editor::Held>& held = sandbox.editor().held();
  if (!std::exchange(was_holding_, held.has_value()) && held && is_compact()) {
    shows_compact_panel_ = false;
    if (held->foreign_rule)
      app.inbox().announce("It was made for " + to_string(*held->foreign_rule) + '.');
    if (held->lost_cells > 0) app.inbox().announce(loss_of(*held));
    if (!held->about.warnings.empty()) app.inbox().announce(join(held->about.warnings, "\n"));
  }
  narrate("screen", tr("The sandbox: {}", tr_title(sandbox.board().title)));
  narrate_playback(sandbox);
  is_compact() ? draw_compact(app, view, input) : draw_roomy(app, view, input);
}

std::optional<Point> SandboxScreen::draw_board(App& app, BoardView& view, const Input& input,
                                               ImVec2 first, ImVec2 last) {
  std::optional<Point> pointer;
  {
    const Panel panel("board", first, last - first, ImGuiWindowFlags_NoBackground);
    ImGui::PushClipRect(first, last, false);
    pointer = board_area_.draw(app.sandbox(), view, input);
    ImGui::PopClipRect();
  }
  board_area_.draw_minimap(app.sandbox(), {last.x - scaled(10), last.y - scaled(10)});
  draw_edge_notice(app.sandbox().board(), {first.x + scaled(10), last.y - scaled(10)},
                   0.7F * (last.x - first.x));
  board_area_.options_bottom =
      is_compact()
          ? 0
          : draw_tool_options(app.sandbox(), app, {first.x + scaled(10), first.y + scaled(10)});
  return pointer;
}

void SandboxScreen::draw_compact(App& app, BoardView& view, const Input& input) {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const float padding = 2 * ImGui::GetStyle().WindowPadding.y;
  const float line = std::round(ImGui::GetFrameHeight() + padding);
  const float status = std::round(screen.y - ImGui::GetTextLineHeight() - padding);
  // On its side, a phone has two lines beside each other where it has them stacked upright.
  const float split = is_upright() ? screen.x : std::round(0.56F * screen.x);
  const float tools = is_upright() ? 2 * line - padding / 2 : line;
  const float bottom = status - line;
  {
    const Panel panel("toolbar", {0, 0}, {split, line});
    draw_tool_line(app, shows_compact_panel_);
  }
  {
    const ImVec2 corner = is_upright() ? ImVec2{0, tools - line} : ImVec2{split, 0};
    const Panel panel("option line", corner, {screen.x - corner.x, line});
    draw_option_line(app.sandbox(), app);
  }
  {
    const Panel panel("time", {0, bottom}, {split, line});
    draw_time_line(app.sandbox(), app);
  }
  // On its side, the phone's panel keeps all of its height.
  const float side =
      shows_compact_panel_ && !is_upright() ? std::min(scaled(kSidePanelWidth), split) : 0;
  const float top = draw_tab_strip(app, {0, tools}, screen.x - side);
  ImVec2 end{screen.x - side, bottom};
  if (!is_upright()) {
    const Panel panel("timeline", {split, bottom}, {screen.x - split, line});
    draw_timeline(app.sandbox());
    offer_room_for_news({split, bottom}, screen);
  } else if (!shows_compact_panel_) {
    end.y -= std::round(ImGui::GetTextLineHeight() + scaled(44));
    const Panel panel("timeline", {0, end.y}, {screen.x, bottom - end.y});
    draw_timeline(app.sandbox());
    offer_room_for_news({0, end.y}, {screen.x, bottom});
  }
  if (shows_compact_panel_) {
    if (is_upright()) end.y = std::round(top + 0.35F * (bottom - top));
    const ImVec2 corner = is_upright() ? ImVec2{0, end.y} : ImVec2{end.x, line};
    const Panel panel("side", corner, {screen.x - corner.x, bottom - corner.y});
    draw_side_panel(app);
    offer_room_for_news(corner, {screen.x, bottom});
  }
  const std::optional pointer = draw_board(app, view, input, {0, top}, end);
  const Panel panel("status", {0, status}, {screen.x, screen.y - status});
  draw_status_bar(app.sandbox().board(), app.preferences().palette(), pointer);
}

void SandboxScreen::draw_roomy(App& app, BoardView& view, const Input& input) {
  SandboxModel& sandbox = app.sandbox();
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const float padding = 2 * ImGui::GetStyle().WindowPadding.y;
  const float menu = draw_menu_bar(app);
  const float top = menu + ImGui::GetFrameHeight() + padding;
  const float status = screen.y - ImGui::GetTextLineHeight() - padding;
  const float bottom = status - std::round(std::max(scaled(72), screen.y / 10));
  const float right = screen.x - (app.preferences().side_panel ? scaled(kSidePanelWidth) : 0);
  {
    const Panel panel("toolbar", {0, menu}, {screen.x, top - menu});
    draw_toolbar(app.sandbox(), app);
  }
  const float below_tabs = draw_tab_strip(app, {0, top}, right);
  const std::optional pointer = draw_board(app, view, input, {0, below_tabs}, {right, bottom});
  if (app.preferences().side_panel) {
    const Panel panel("side", {right, top}, {screen.x - right, status - top});
    draw_side_panel(app);
  }
  {
    const Panel panel("timeline", {0, bottom}, {right, status - bottom});
    draw_timeline(sandbox);
  }
  const Panel panel("status", {0, status}, {screen.x, screen.y - status});
  draw_status_bar(sandbox.board(), app.preferences().palette(), pointer);
}

}  // namespace golad::viewer
