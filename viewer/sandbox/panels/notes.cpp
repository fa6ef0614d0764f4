#include "viewer/sandbox/panels/sandbox_panels.h"

namespace golad::viewer {

void draw_credit(const About& about, Commands& commands) {
  if (about.empty()) return;
  const std::string warnings =
      about.warnings.empty() ? "" : tr_count(about.warnings.size(), "{} warning", "{} warnings");
  const float gap = warnings.empty() ? 0 : scaled(16);
  const float right = ImGui::GetWindowWidth() - scaled(14);
  const float room = right - ImGui::GetCursorPosX() - scaled(24) - gap - width_of(warnings);
  const std::string line =
      about.credit().empty() && !about.notes.empty() ? tr("Notes") : tr_title(about.credit());
  const std::string credit = shortened(line, room);
  ImGui::SetCursorPosX(right - width_of(credit) - gap - width_of(warnings));
  ImGui::BeginGroup();
  label(credit, kFaintText);
  ImGui::SameLine(0, gap);
  label(warnings, kWarning);
  ImGui::EndGroup();
  tooltip(tr(*commands.state_of(CommandId::PatternInfo).tip));
  if (ImGui::IsItemClicked()) commands.run(CommandId::PatternInfo);
}

void draw_notes(const About& about) {
  const Notes& notes = about.notes;
  const float width = ImGui::GetContentRegionAvail().x;
  ImGui::PushFont(font(Font::Heading));
  const std::string name =
      shortened(notes.name.empty() ? tr("Notes") : tr_title(notes.name), width);
  ImGui::PopFont();
  label(name, kText, Font::Heading);

  // As tall as its text was in the frame before, if the window has room.
  const ImGuiID height = ImGui::GetID("height");
  const float tallest = ImGui::GetIO().DisplaySize.y - scaled(220);
  ImGui::BeginChild("notes", {0, std::min(ImGui::GetStateStorage()->GetFloat(height, 1), tallest)});
  if (!notes.author.empty()) paragraph(notes.author, kAccentText);
  for (const std::string& warning : about.warnings) paragraph(tr_message(warning), kWarning);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, scaled(2)});
  for (const std::string& comment : notes.comments) paragraph(tr_title(comment));
  ImGui::PopStyleVar();
  const float used = ImGui::GetCursorPosY() + 1;
  ImGui::EndChild();
  ImGui::GetStateStorage()->SetFloat(height, used);
}

}  // namespace golad::viewer
