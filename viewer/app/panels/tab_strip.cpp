#include <fmt/core.h>

#include "core/io/text.h"
#include "viewer/app/panels/screens.h"
#include "viewer/ui/panels/focus.h"
#include "viewer/ui/panels/fonts.h"
#include "viewer/ui/panels/layout_file.h"

namespace golad::viewer {
namespace {

/// A button of this width with a tab's title, and one that closes the tab.
void draw_tab(App& app, const TabLabel& tab, float width) {
  const bool is_shown = tab.id == app.sandbox().board().id();
  const std::string title = tr_title(printable(tab.title));
  // A narrow tab needs all of its room for the title.
  const bool can_close = is_shown || width >= scaled(110);
  const float cross = can_close ? std::min(ImGui::GetFrameHeight(), std::floor(width / 3)) : 0;
  const ScopedId id(tab.id.c_str());
  // The title is drawn here, since ImGui would cut it short at "##".
  if (option_button("##Tab", is_shown, {width - cross, 0})) app.resume_board(tab.id);
  note_item("Tab: " + printable(tab.title));
  tell_state(title);
  tooltip(title);
  want_characters(title, Font::Regular);
  const ImVec2 padding = ImGui::GetStyle().FramePadding;
  put_text(ImGui::GetItemRectMin() + padding,
           shortened(title, width - cross - padding.x - scaled(2)), is_shown ? kText : kFaintText);
  if (can_close) {
    ImGui::SameLine(0, 1);
    if (button("×", {cross - 1, 0})) app.close_tab(tab.id);
    tooltip(tr("Close the tab. Its board stays in the library."));
  }
}

/// A phone has no room for tabs side by side, and lists them in a menu.
void draw_tab_menu(App& app, const std::vector<TabLabel>& tabs, float width) {
  const SandboxSnapshot& board = app.sandbox().board();
  const auto place = std::ranges::find(tabs, board.id(), &TabLabel::id) - tabs.begin();
  if (!begin_dropdown("Tabs",
                      tr("{} of {}: {}", place + 1, tabs.size(), tr_title(printable(board.title))),
                      width))
    return;
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, scaled(16)});
  for (const TabLabel& tab : tabs) {
    const ScopedId id(tab.id.c_str());
    if (text_row(
            nullptr,
            shortened(fmt::format("{}: {}", &tab - tabs.data() + 1, tr_title(printable(tab.title))),
                      width),
            tab.id == board.id()))
      app.resume_board(tab.id);
  }
  ImGui::PopStyleVar();
  ImGui::EndPopup();
}

}  // namespace

float draw_tab_strip(App& app, ImVec2 corner, float width) {
  const std::vector tabs = app.sandbox().board().tabs;
  if (tabs.size() < 2) return corner.y;
  const float gap = std::round(scaled(4));
  const float side = ImGui::GetFrameHeight();
  const float height = std::round(side + gap);
  const Panel panel("tabs", corner, {width, height}, 0, false,
                    {ImGui::GetStyle().WindowPadding.x, 0});
  if (is_compact()) {
    draw_tab_menu(app, tabs, share_of_line(1) - 2 * (side + gap));
    ImGui::SameLine(0, gap);
    command_button(app, CommandId::CloseTab, {side, 0}, "×");
    ImGui::SameLine(0, gap);
  } else {
    const float each = std::floor(
        std::min(scaled(190), (share_of_line(1) - side) / static_cast<float>(tabs.size()) - gap));
    for (const TabLabel& tab : tabs) {
      draw_tab(app, tab, each);
      ImGui::SameLine(0, gap);
    }
  }
  command_button(app, CommandId::NewTab, {side, 0}, "+##tab");
  return corner.y + height;
}

}  // namespace golad::viewer
