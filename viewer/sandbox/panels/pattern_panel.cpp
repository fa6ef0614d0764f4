#include "core/base/error.h"
#include "core/io/text.h"
#include "viewer/sandbox/panels/sandbox_panels.h"
#include "viewer/sandbox/panels/thumbnail.h"
#include "viewer/shell/state/files.h"

namespace golad::viewer {
namespace {

constexpr float kEntryHeight = 92;

void draw_entry_buttons(App& app, const Library::Entry& entry) {
  if (button("Open")) {
    if (entry.built_in == nullptr) return app.open_file(entry.file);
    app.give_up_board([&app, pattern = entry.built_in] { app.sandbox().open_pattern(*pattern); });
  }
  tooltip("On a board of its own, with its rule");
  ImGui::SameLine();
  try {
    if (button("Place")) app.sandbox().editor().hold(entry.open());
  } catch (const BadInput&) {
    app.inbox().report(std::current_exception());
  }
  tooltip("On this board");
}

/// As much as fits in so many lines, and the whole in a tooltip.
void draw_lines(const std::string& text, float lines, ImU32 color, Font face = Font::Regular) {
  // A line that is broken between words is not quite filled.
  const float room = ImGui::GetContentRegionAvail().x * (lines > 1 ? 0.85F * lines : 1);
  ImGui::PushFont(font(face));
  const std::string shown = shortened(text, room);
  ImGui::PopFont();
  lines > 1 ? paragraph(shown, color) : label(shown, color, face);
  if (shown != text) tooltip(text);
}

void draw_entry(App& app, const Library::Entry& entry) {
  const Library::Preview unread;
  const Library::Preview& preview = entry.preview ? *entry.preview : unread;
  const float top = ImGui::GetCursorPosY();
  draw_thumbnail(preview.picture, scaled(kEntryHeight), app.preferences().palette());
  ImGui::SameLine();
  ImGui::BeginGroup();
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {scaled(6), scaled(2)});
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {scaled(10), scaled(3)});
  draw_lines(entry.title, 1, kText, Font::Strong);
  if (!preview.can_open) {
    draw_lines(preview.facts, 3, kFaintText);
  } else {
    draw_lines(entry.description, entry.built_in != nullptr ? 2 : 1, kFaintText);
    if (entry.built_in == nullptr) draw_lines(preview.facts, 1, kFaintText);
    ImGui::SetCursorPosY(top + scaled(kEntryHeight) - ImGui::GetFrameHeight());
    draw_entry_buttons(app, entry);
  }
  ImGui::PopStyleVar(2);
  ImGui::EndGroup();
}

void draw_sources(App& app) {
  Library& library = app.library();
  const bool has_golly = !library.golly_folder().empty();
  const bool is_golly = has_golly && library.folder() == library.golly_folder();
  const ImVec2 size{share_of_line(kInBrowser ? 2 : 3), 0};
  if (option_button("Built in", library.folder().empty(), size)) library.browse({});
  ImGui::SameLine();
  if (!kInBrowser) {
    ImGui::BeginDisabled(!has_golly);
    if (option_button("Golly's", is_golly, size)) library.browse(library.golly_folder());
    ImGui::EndDisabled();
    tooltip(has_golly ? "The patterns that come with Golly" : "Golly is not installed");
    ImGui::SameLine();
  }
  if (option_button("Folder…", !library.folder().empty() && !is_golly, size))
    ask_for_library_folder(app);
}

}  // namespace

void PatternPanel::draw(App& app) {
  Library& library = app.library();
  draw_sources(app);
  search_.draw("##search", share_of_line(1), "Search");
  if (ImGui::IsItemEdited()) library.search(search_.text());
  if (library.is_listing()) return label("Looking for patterns…", kFaintText);
  if (library.count() == 0)
    return paragraph(search_.text().empty() ? "There are no patterns in this folder."
                                            : "No pattern has all these words.",
                     kFaintText);
  ImGui::BeginChild("entries", {}, false, ImGuiWindowFlags_NoNav);
  if (std::exchange(count_, library.count()) != library.count()) ImGui::SetScrollY(0);
  const float pitch = scaled(kEntryHeight) + ImGui::GetStyle().ItemSpacing.y;
  ImGuiListClipper clipper;
  for (clipper.Begin(static_cast<int>(count_), pitch); clipper.Step();) {
    for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
      ImGui::PushID(row);
      ImGui::SetCursorPosY(static_cast<float>(row) * pitch);
      draw_entry(app, library.look_at(row, app.preferences().palette()));
      ImGui::PopID();
    }
  }
  ImGui::EndChild();
}

}  // namespace golad::viewer
