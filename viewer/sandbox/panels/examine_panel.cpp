#include <algorithm>

#include "core/io/text.h"
#include "viewer/sandbox/panels/sandbox_panels.h"
#include "viewer/sandbox/panels/thumbnail.h"
#include "viewer/shell/panels/commands.h"
#include "viewer/shell/panels/layout_file.h"

namespace golad::viewer {
namespace {

using analysis::Census;

constexpr float kObjectHeight = 50;

void draw_identity(App& app, const analysis::Identity& identity) {
  paragraph(summary_of(identity) + '.');
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {scaled(6), scaled(3)});
  for (const auto& [name, value] : details_of(identity)) {
    label(capitalized(name), kFaintText);
    ImGui::SameLine(scaled(76));
    const bool is_code = value == identity.apgcode;
    label(shortened(value, ImGui::GetContentRegionAvail().x), is_code ? kAccentText : kText);
    if (is_code) tooltip("Click to copy it");
    if (!is_code || !ImGui::IsItemClicked()) continue;
    app.inbox().to_clipboard = value;
    app.inbox().announce("The apgcode is on the clipboard.");
  }
  ImGui::PopStyleVar();
  ImGui::Spacing();
}

void draw_identities(App& app) {
  const Examiner& examiner = app.sandbox().examiner();
  if (const auto& identity = examiner.selection_identity()) {
    label("The selection, alone", kAccentText, Font::Strong);
    draw_identity(app, *identity);
  } else if (const auto* whole = examiner.identity_in(app.sandbox().board().generation)) {
    draw_identity(app, *whole);
  }
}

/// In the color that owns most of them.
Picture picture_of_species(const Census::Entry& entry, Palette palette) {
  const auto most = std::ranges::max_element(entry.owners) - entry.owners.begin();
  palette[index_of(Cell::Red)] =
      palette[most == index_of(analysis::kMixed) ? index_of(Cell::Gray) : most];
  const analysis::Spots& form = entry.species().form;
  const Size size = analysis::bounds_of(form).size();
  if (size.cells() > 1 << 20) return {};
  return draw_board(analysis::board_of(form, size, 1), block_to_fit(size, kThumbnailSide / 2),
                    palette);
}

void draw_species(App& app, std::size_t index) {
  SandboxModel& sandbox = app.sandbox();
  Examiner& examiner = sandbox.examiner();
  const Census::Entry& entry = examiner.census()->entries[index];
  const std::string& apgcode = entry.species().apgcode;
  const bool is_found = examiner.found() && examiner.found()->entry == index;
  const ImVec2 corner = ImGui::GetCursorPos();
  if (ImGui::Selectable("", is_found, 0, {0, scaled(kObjectHeight)}))
    examiner.find_next(index, sandbox.board());
  note_item(apgcode.c_str());
  tooltip(shortened(apgcode, scaled(400)) + "\nClick to find " +
          (is_found ? "the next one" : "one"));
  ImGui::SetCursorPos(corner);
  draw_thumbnail(picture_of_species(entry, app.preferences().palette()), scaled(kObjectHeight),
                 app.preferences().palette());
  ImGui::SameLine();
  ImGui::BeginGroup();
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {scaled(6), scaled(3)});
  ImGui::SetCursorPosY(corner.y + scaled(5));
  const std::string count = (is_found ? with_commas(examiner.found()->object + 1) + " of " : "") +
                            with_commas(entry.objects.size());
  const float room = ImGui::GetContentRegionAvail().x;
  label(shortened(entry.name.empty() ? apgcode : capitalized(entry.name),
                  room - width_of(count) - scaled(20)));
  right_label(count, kText, Font::Strong);
  const bool has_owners = sandbox.board().colors > 1;
  label(shortened(has_owners           ? analysis::owners_text(entry.owners)
                  : entry.name.empty() ? ""
                                       : apgcode,
                  room),
        kFaintText);
  ImGui::PopStyleVar();
  ImGui::EndGroup();
}

void draw_census(App& app) {
  const Examiner& examiner = app.sandbox().examiner();
  const std::shared_ptr census = examiner.census();
  if (!census) {
    return paragraph(
        "A census runs the pattern until it settles, and counts the objects that are left.",
        kFaintText);
  }
  label(examiner.census_is_of_selection() ? "Census of the selection, alone" : "Census",
        kAccentText, Font::Strong);
  paragraph(summary_of(*census) + '.');
  ImGui::BeginChild("objects", {0, std::max(scaled(120), ImGui::GetContentRegionAvail().y)}, false,
                    ImGuiWindowFlags_NoNav);
  ImGuiListClipper clipper;
  for (clipper.Begin(static_cast<int>(census->entries.size())); clipper.Step();) {
    for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
      ImGui::PushID(row);
      draw_species(app, row);
      ImGui::PopID();
    }
  }
  ImGui::EndChild();
}

}  // namespace

void draw_examine_panel(App& app) {
  const bool has_selection = app.sandbox().editor().selection().has_value();
  const ImVec2 half{share_of_line(2), 0};
  command_button(app, "Identify",
                 has_selection ? "Identify selection###Identify" : "Identify###Identify", half);
  ImGui::SameLine();
  command_button(app, "Take a census",
                 has_selection ? "Census of selection###Census" : "Take a census###Census", half);
  label("Jump ahead or back to when", kFaintText);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
  const ImVec2 third{share_of_line(3), 0};
  command_button(app, "Until colors meet", "Colors meet", third);
  ImGui::SameLine();
  command_button(app, "Until a color dies", "One dies", third);
  ImGui::SameLine();
  command_button(app, "Until it settles", "It settles", third);
  ImGui::PopStyleVar();
  ImGui::Separator();
  // The list must not move under the pointer as the board changes.
  if (!app.sandbox().examiner().census()) draw_identities(app);
  draw_census(app);
}

}  // namespace golad::viewer
