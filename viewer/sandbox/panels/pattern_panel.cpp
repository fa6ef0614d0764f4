#include "viewer/sandbox/panels/sandbox_panels.h"

namespace golad::viewer {
namespace {

constexpr float kEntryHeight = 92;

/// Says whether Open was pressed.
bool draw_entry_buttons(SandboxModel& sandbox, const PatternLibrary::Entry& entry) {
  const bool opens = button("Open");
  tooltip(tr("On a board of its own, with its rule"));
  ImGui::SameLine();
  if (button("Place")) sandbox.inbox().attempt([&] { sandbox.editor().hold(entry.open()); });
  tooltip(tr("On this board"));
  return opens;
}

/// As much as fits in so many lines, and the whole in a tooltip.
void draw_lines(const std::string& text, float lines, ImU32 color, Font face = Font::Regular) {
  // A line that is broken between words is not quite filled.
  const float room = ImGui::GetContentRegionAvail().x * (lines > 1 ? 0.85F * lines : 1);
  const ScopedFont lettering(face);
  const std::string shown = shortened(text, room);
  lines > 1 ? paragraph(shown, color) : label(shown, color, face);
  if (shown != text) tooltip(text);
}

bool draw_entry(SandboxModel& sandbox, const PatternLibrary::Entry& entry) {
  bool opens = false;
  const PatternLibrary::Preview unread;
  const PatternLibrary::Preview& preview = entry.preview ? *entry.preview : unread;
  const float top = ImGui::GetCursorPosY();
  draw_thumbnail(preview.picture, scaled(kEntryHeight), sandbox.preferences().palette());
  ImGui::SameLine();
  const ScopedGroup group;
  const ItemSpacing spacing(scaled(6), scaled(2));
  const FramePadding padding(scaled(10), scaled(3));
  const auto shown = [&](const std::string& text) {
    return entry.built_in != nullptr ? tr_title(text) : text;
  };
  draw_lines(shown(entry.title), 1, kText, Font::Strong);
  if (!preview.can_open) {
    draw_lines(tr_message(preview.facts), 3, kFaintText);
  } else {
    draw_lines(shown(entry.description), entry.built_in != nullptr ? 2 : 1, kFaintText);
    if (entry.built_in == nullptr) draw_lines(tr_message(preview.facts), 1, kFaintText);
    ImGui::SetCursorPosY(top + scaled(kEntryHeight) - ImGui::GetFrameHeight());
    opens = draw_entry_buttons(sandbox, entry);
  }
  return opens;
}

void draw_sources(PatternLibrary& library, Commands& commands) {
  const bool has_golly = !library.golly_folder().empty();
  const ImVec2 size{share_of_line(kInBrowser ? 2 : 3), 0};
  if (option_button("Built in", library.folder().empty(), size)) library.browse({});
  ImGui::SameLine();
  if (!kInBrowser) {
    if (option_button("Golly's", library.shows_golly(), size, has_golly))
      library.browse(library.golly_folder());
    tooltip(tr(has_golly ? "The patterns that come with Golly" : "Golly is not installed"));
    ImGui::SameLine();
  }
  command_button(commands, CommandId::BrowseFolder, size);
}

}  // namespace

const PatternLibrary::Entry* PatternPanel::draw(PatternLibrary& library, SandboxModel& sandbox,
                                                Commands& commands) {
  draw_sources(library, commands);
  search_.draw("##Search the patterns", share_of_line(1), "Search");
  if (ImGui::IsItemEdited()) library.search(search_.text());
  if (library.is_listing() || library.count() == 0) {
    paragraph(tr(library.is_listing()     ? "Looking for patterns…"
                 : search_.text().empty() ? "There are no patterns in this folder."
                                          : "No pattern has all these words."),
              kFaintText);
    return nullptr;
  }
  const PatternLibrary::Entry* opened = nullptr;
  const ChildWindow window("entries", {}, false, ImGuiWindowFlags_NoNav);
  if (std::exchange(count_, library.count()) != library.count()) ImGui::SetScrollY(0);
  const float pitch = scaled(kEntryHeight) + ImGui::GetStyle().ItemSpacing.y;
  for_each_row(count_, pitch, [&](int row) {
    const ScopedId id(row);
    ImGui::SetCursorPosY(static_cast<float>(row) * pitch);
    const PatternLibrary::Entry& entry = library.look_at(row, sandbox.preferences().palette());
    if (draw_entry(sandbox, entry)) opened = &entry;
  });
  return opened;
}

}  // namespace golad::viewer
