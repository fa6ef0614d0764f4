#include "viewer/app/panels/library_dialog.h"

#include <algorithm>
#include <cmath>

#include "core/io/text.h"
#include "viewer/app/panels/screens.h"
#include "viewer/sandbox/panels/sandbox_panels.h"
#include "viewer/ui/panels/fields.h"
#include "viewer/ui/panels/layout_file.h"
#include "viewer/ui/panels/narration.h"

namespace golad::viewer {
namespace {

std::string shown_title(const LibraryCard& card) {
  const std::string title = printable(card.title);
  return card.kind == LibraryCard::Kind::Board ? tr_title(title)
                                               : tr_player(title, typed_names(card));
}

std::string shown_status(const LibraryCard& card) { return tr_message(printable(card.status)); }

/// The date, and what else there is to say of an entry.
std::string remarks_on(const LibraryEntry& entry) {
  std::vector remarks{date_text(entry.card)};
  if (entry.card.is_earlier_version) remarks.insert(remarks.begin(), tr("Earlier version"));
  if (entry.card.kind == LibraryCard::Kind::Online) remarks.push_back(tr("online"));
  if (entry.is_copy) remarks.push_back(tr("a copy"));
  return join(remarks, ", ");
}

void ask_to_delete(App& app, const LibraryEntry& entry) {
  const auto remove = [&app, id = entry.id] {
    // Closing the tab that shows would bring the sandbox to the screen.
    if (app.screen() == Screen::Sandbox || id != app.sandbox().board().id())
      app.sandbox().close_tab(id);
    app.library().remove(id);
    app.ask(LibraryDialog{});
  };
  const bool has_seat = entry.card.kind == LibraryCard::Kind::Online &&
                        entry.card.stage != LibraryCard::Stage::Finished;
  const std::string text =
      shown_title(entry.card) + ": " + shown_status(entry.card) +
      (has_seat ? ". " + tr("That does not resign it, but only its link leads back.") : ".");
  app.ask(ConfirmDialog{tr("Delete this for good?"),
                        text,
                        {{"Delete", remove}},
                        [&app] { app.ask(LibraryDialog{}); },
                        true});
}

float status_lines() { return is_upright() ? 2 : 1; }

/// A picture, the title, the status and the date, and the two buttons one above the other.
void draw_library_row(App& app, const LibraryEntry& entry, float height) {
  const LibraryCard& card = entry.card;
  const Palette& palette = app.preferences().palette();
  const float gap = std::round(scaled(4));
  const ImVec2 size{scaled(is_compact() ? 60 : 84), std::floor((height - gap) / 2)};
  const float right = ImGui::GetWindowContentRegionMax().x - size.x;
  draw_thumbnail(draw_sketch(card.sketch, palette), std::min(height, scaled(72)), palette);
  const ItemSpacing spacing(scaled(8), gap);
  const FramePadding padding(0, 0);
  ImGui::SameLine();
  const float room = right - ImGui::GetCursorPosX() - gap;
  ImGui::BeginGroup();
  label(shortened(shown_title(card), 0.95F * room), kText, Font::Strong);
  fitted_paragraph(shown_status(card), kFaintText,
                   {room, status_lines() * ImGui::GetTextLineHeight()});
  label(shortened(remarks_on(entry), room), kFaintText);
  ImGui::EndGroup();
  note_item("Entry: " + printable(card.title + ": " + card.status));
  tooltip(shown_title(card) + ": " + shown_status(card));

  ImGui::SameLine(right);
  const ScopedGroup group;
  if (entry.is_readable && primary_button("Open", size)) {
    app.ask();
    app.resume(entry, placing_by_shift());
  }
  if (button("Delete", size)) ask_to_delete(app, entry);
}

}  // namespace

bool LibraryList::passes(const LibraryCard& card) const {
  const Filter own = card.kind == LibraryCard::Kind::Board        ? Filter::Boards
                     : card.stage == LibraryCard::Stage::Finished ? Filter::Finished
                                                                  : Filter::Unfinished;
  return card.is_listed() && (filter_ == Filter::All || filter_ == own);
}

void LibraryList::draw(App& app) {
  heading(tr("Library"));
  const bool is_refiltered =
      choice(share_of_line(4), filter_, {"All", "Unfinished", "Finished", "Boards"});
  std::vector<const LibraryEntry*> listed;
  for (const LibraryEntry& entry : app.library().entries()) {
    if (passes(entry.card)) listed.push_back(&entry);
  }

  const float height = std::ceil((2 + status_lines()) * ImGui::GetTextLineHeight() +
                                 scaled(is_compact() && !is_upright() ? 21 : 12));
  const float pitch = height + std::round(scaled(10));
  const float room = ImGui::GetIO().DisplaySize.y - ImGui::GetCursorPosY() -
                     ImGui::GetFrameHeightWithSpacing() - scaled(is_compact() ? 34 : 80);
  ImGui::BeginChild("library", {0, std::floor(std::min(room, 6 * pitch))});
  if (is_refiltered) ImGui::SetScrollY(0);
  if (listed.empty())
    paragraph(tr("Nothing yet. Every game and board is kept here, and saved as it changes."),
              kFaintText);
  for_each_row(listed.size(), pitch, [&](int row) {
    const ScopedId id(listed[row]->id.c_str());
    ImGui::SetCursorPosY(static_cast<float>(row) * pitch);
    draw_library_row(app, LibraryEntry(*listed[row]), height);
  });
  ImGui::EndChild();
  if (button("Close", {scaled(120), 0})) app.ask();
}

void draw_displaced(App& app, bool entered) {
  const bool is_deleted = app.is_deleted_elsewhere();
  heading(tr(is_deleted ? "Deleted elsewhere" : "Open elsewhere"));
  const bool is_game = app.screen() == Screen::Game;
  const std::string other = tr(kInBrowser ? "Another tab" : "Another window");
  const std::string deleted =
      is_game ? tr("{} has deleted this game.", other) : tr("{} has deleted this board.", other);
  const std::string opened =
      is_game ? tr("{} has opened this game.", other) : tr("{} has opened this board.", other);
  const std::string text = is_deleted
                               ? deleted + ' ' + tr("Continue here puts it back in the library.")
                               : opened + ' ' + tr("Continue here takes it back as it now stands.");
  paragraph(text, kFaintText);
  narrate("question", text);
  const ImVec2 size{share_of_line(2), 0};
  if (button("Start screen", size)) app.show(Screen::Start);
  ImGui::SameLine();
  if (primary_button("Continue here", size) || entered) app.take_over();
}

}  // namespace golad::viewer
