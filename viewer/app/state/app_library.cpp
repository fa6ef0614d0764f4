// How the app opens the library's entries, and gives way to another viewer that has.

#include <algorithm>

#include "viewer/app/state/app.h"

namespace golad::viewer {
namespace {

constexpr const char* kDraftId = "custom";

}  // namespace

const LibraryEntry* App::entry_to_resume() {
  const std::vector<LibraryEntry>& entries = library_.entries();
  const auto latest = std::ranges::find_if(entries, [](const LibraryEntry& entry) {
    const LibraryCard& card = entry.card;
    return card.is_listed() &&
           (card.kind == LibraryCard::Kind::Board ? card.stage == LibraryCard::Stage::Begun
                                                  : card.stage != LibraryCard::Stage::Finished);
  });
  return latest != entries.end() ? &*latest : nullptr;
}

void App::resume(const LibraryEntry& entry, Placing placing) {
  const LibraryCard& card = entry.card;
  if (card.kind == LibraryCard::Kind::Board) return resume_board(entry.id, placing);
  // A game that has ended needs no server.
  const bool is_live =
      card.kind == LibraryCard::Kind::Online && card.stage != LibraryCard::Stage::Finished;
  is_live ? resume_seat(entry.id) : resume_game(entry.id);
}

void App::resume_game(const std::string& id) {
  const LibraryClaim* claim = claim_of(Screen::Game);
  if (game_model_.game().id == id && !id.empty() && (claim == nullptr || !claim->is_lost()))
    return show(Screen::Game);
  game_model_.thread().resume(id);
}

void App::resume_board(const std::string& id, Placing placing) {
  const LibraryClaim* claim = claim_of(Screen::Sandbox);
  if (claim != nullptr && claim->id() == id && !claim->is_lost()) return show(Screen::Sandbox);
  if (const std::vector tabs = tabs_to_restore(); std::ranges::count(tabs, id, &TabLabel::id) > 0)
    sandbox_.thread().restore_tabs(tabs);
  // Going to another tab closes no board.
  if (id != sandbox_.board().id() &&
      std::ranges::count(sandbox_.board().tabs, id, &TabLabel::id) > 0)
    placing = Placing::NewTab;
  give_up_board([=, this] { sandbox_.resume(id, placing); }, placing);
}

void App::resume_seat(const std::string& id) {
  const auto* online = game_model_.session_as<OnlineSession>();
  if (online != nullptr && online->id() == id && !online->has_failed()) return show(Screen::Game);
  inbox_.attempt([&] {
    if (!exists(library_.ticket_file(id)))
      throw BadInput(
          "This seat is not in this library. If you were sent this address, ask for a seat's link "
          "from Invite.");
    lobby_.join(read_ticket(TextReader(library_.ticket_file(id))));
  });
}

void App::resume_draft() {
  show(Screen::Setup);
  if (kept_draft_) return;
  if (const LibraryEntry* entry = library_.find(kDraftId))
    draft = GameDraft(read_record(TextReader(entry->file)).settings);
}

void App::keep_draft() {
  // Only a page can be reloaded.
  if (site().empty() || screen_ != Screen::Setup || kept_draft_ == draft.settings) return;
  kept_draft_ = draft.settings;
  if (!draft_claim_ || draft_claim_->is_lost()) {
    library_.remove(kDraftId);
    draft_claim_ = library_.claim_new(kDraftId);
  }
  library_.save(draft_claim_, {.kind = LibraryCard::Kind::Form},
                [record = Record{draft.settings, {}, {}, {}, {}}](const Sink& sink) {
                  write_record(record, sink);
                });
}

std::vector<TabLabel> App::tabs_to_restore() {
  std::vector<TabLabel> tabs;
  if (sandbox_.board().board_number > 0) return tabs;
  for (const std::string& id : profile_.tabs().ids) {
    const LibraryEntry* entry = library_.find(id);
    if (entry != nullptr && entry->card.kind == LibraryCard::Kind::Board)
      tabs.push_back({id, entry->card.title});
  }
  return tabs;
}

void App::keep_tabs() {
  SavedTabs now{{}, sandbox_.board().id()};
  for (const TabLabel& tab : sandbox_.board().tabs) now.ids.push_back(tab.id);
  // A viewer that has never had two tabs leaves those of another alone.
  if (now == kept_tabs_ || (now.ids.size() < 2 && kept_tabs_.ids.size() < 2)) return;
  kept_tabs_ = now;
  library_.spare(now.ids);
  profile_.remember(std::move(now));
}

const LibraryClaim* App::claim_of(Screen screen) const {
  if (screen == Screen::Sandbox) return sandbox_.board().claim.get();
  // Any number of viewers may be at a lesson, or at a game that a server keeps.
  const bool is_local = screen == Screen::Game && game_model_.session_as<LocalSession>() != nullptr;
  return is_local ? game_model_.game().claim.get() : nullptr;
}

void App::follow_other_viewers() {
  // The last work of the viewer that had an entry may arrive so long after it was taken over.
  constexpr double kSecondsToArrive = 10;
  if (is_opening_) since_opening_ = {};
  const LibraryClaim* claim = is_opening_ ? nullptr : claim_of(screen_);
  is_displaced_ = claim != nullptr && claim->is_lost();
  if (is_displaced_ && sandbox_.thread().playback() != Playback::Paused)
    sandbox_.thread().set_playback(Playback::Paused);
  if (claim != nullptr && since_opening_.seconds() < kSecondsToArrive && library_.is_behind(*claim))
    take_over();
}

bool App::is_deleted_elsewhere() {
  const LibraryClaim* claim = claim_of(screen_);
  return is_displaced_ && claim != nullptr && library_.find(claim->id()) == nullptr;
}

void App::take_over() {
  screen_ == Screen::Sandbox ? sandbox_.take_over() : game_model_.thread().take_over();
}

void App::save_now() {
  game_model_.save_notes();
  sandbox_.save_place();
}

bool App::is_saving() {
  const GameThread& game = game_model_.thread();
  return (!game.settled() && !game.is_opening()) || sandbox_.thread().has_quick_jobs() ||
         !library_.at_rest();
}

}  // namespace golad::viewer
