#include <algorithm>

#include "core/io/text.h"
#include "viewer/sandbox/panels/sandbox_panels.h"
#include "viewer/ui/panels/layout_file.h"

namespace golad::viewer {
namespace {

using analysis::Census;

constexpr float kObjectHeight = 50;

void draw_identity(SandboxModel& sandbox, const analysis::Identity& identity) {
  paragraph(tr_message(summary_of(identity) + '.'));
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {scaled(6), scaled(3)});
  for (const auto& [name, value] : details_of(identity)) {
    label(capitalized(tr(name)), kFaintText);
    ImGui::SameLine(scaled(76));
    const bool is_code = value == identity.apgcode;
    if (!is_code) {
      paragraph(tr_message(value));
      continue;
    }
    label(shortened(value, ImGui::GetContentRegionAvail().x), kAccentText);
    tooltip(for_pointer("Click to copy it"));
    if (ImGui::IsItemClicked()) sandbox.inbox().copy(value, "The apgcode is on the clipboard.");
  }
  ImGui::PopStyleVar();
  ImGui::Spacing();
}

void draw_identities(SandboxModel& sandbox) {
  const PatternAnalyzer& analyzer = sandbox.analyzer();
  if (const auto& identity = analyzer.selection_identity()) {
    label(tr("The selection, alone"), kAccentText, Font::Strong);
    draw_identity(sandbox, *identity);
  } else if (const auto* whole = analyzer.identity_in(sandbox.board().generation)) {
    draw_identity(sandbox, *whole);
  }
}

/// In the color that owns most of them.
Picture picture_of_species(const Census::Entry& entry, Kinds kinds, Palette palette) {
  const auto most = std::ranges::max_element(entry.owners) - entry.owners.begin();
  palette[index_of(Cell::Red)] =
      palette[most == index_of(analysis::kMixed) ? index_of(Cell::Gray) : most];
  const analysis::Spots& form = entry.species().form;
  const Size size = analysis::bounds_of(form).size();
  if (size.cells() > 1 << 20) return {};
  return draw_board(analysis::board_of(form, size, kinds), block_to_fit(size, kThumbnailSide / 2),
                    palette);
}

void draw_species(SandboxModel& sandbox, std::size_t index) {
  PatternAnalyzer& analyzer = sandbox.analyzer();
  const Census::Entry& entry = analyzer.census()->entries[index];
  const std::string& code = entry.species().code;
  const bool is_found = analyzer.found() && analyzer.found()->entry == index;
  const ImVec2 corner = ImGui::GetCursorPos();
  if (ImGui::Selectable("", is_found, 0, {0, scaled(kObjectHeight)}))
    analyzer.find_next(index, sandbox.board());
  note_item(code.c_str());
  tooltip(shortened(code, scaled(400)) + '\n' +
          for_pointer(is_found ? "Click to find the next one" : "Click to find one"));
  ImGui::SetCursorPos(corner);
  draw_thumbnail(
      picture_of_species(entry, analyzer.census()->kinds, sandbox.preferences().palette()),
      scaled(kObjectHeight), sandbox.preferences().palette());
  ImGui::SameLine();
  const ScopedGroup group;
  const ItemSpacing spacing(scaled(6), scaled(3));
  ImGui::SetCursorPosY(corner.y + scaled(5));
  const std::string all = with_commas(entry.objects.size());
  const std::string count =
      is_found ? tr("{} of {}", with_commas(analyzer.found()->object + 1), all) : all;
  const float room = ImGui::GetContentRegionAvail().x;
  label(shortened(entry.name.empty() ? code : capitalized(tr(entry.name)),
                  room - width_of(count) - scaled(20)));
  right_label(count, kText, Font::Strong);
  const bool has_owners = sandbox.board().colors > 1;
  label(shortened(has_owners           ? tr_message(analysis::owners_text(entry.owners))
                  : entry.name.empty() ? ""
                                       : code,
                  room),
        kFaintText);
}

void draw_census(SandboxModel& sandbox) {
  const PatternAnalyzer& analyzer = sandbox.analyzer();
  const std::shared_ptr census = analyzer.census();
  if (!census) {
    return paragraph(
        tr("A census runs the pattern until it settles, and counts the objects that are left."),
        kFaintText);
  }
  label(tr(analyzer.census_is_of_selection() ? "Census of the selection, alone" : "Census"),
        kAccentText, Font::Strong);
  paragraph(tr_message(summary_of(*census) + '.'));
  const ChildWindow window("objects", {0, std::max(scaled(120), ImGui::GetContentRegionAvail().y)},
                           false, ImGuiWindowFlags_NoNav);
  for_each_row(census->entries.size(), -1, [&](int row) {
    const ScopedId id(row);
    draw_species(sandbox, row);
  });
}

}  // namespace

void draw_examine_panel(SandboxModel& sandbox, Commands& commands) {
  using enum CommandId;
  command_row(commands, {Identify, TakeCensus});
  label(tr("Jump ahead or back to when"), kFaintText);
  command_row(commands, {UntilMeeting, UntilExtinction, UntilSettling});
  ImGui::Separator();
  // The list must not move under the pointer as the board changes.
  if (!sandbox.analyzer().census()) draw_identities(sandbox);
  draw_census(sandbox);
}

}  // namespace golad::viewer
