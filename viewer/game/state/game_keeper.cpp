#include "viewer/game/state/game_keeper.h"

#include <algorithm>
#include <utility>

#include "core/base/error.h"

namespace golad::viewer {

void GameKeeper::keep(const TurnEditor& editor, const GameNotes& notes, int serial) {
  const Game& game = editor.game();
  const std::tuple now(serial, game.played(), game.turns().size(), game.settings().ai,
                       game.staged(), editor.birth(), notes);
  if (std::exchange(kept_, now) == now) return;
  LibraryCard card = card_of(game, kind_, notes.players);
  card.sketch = card_.sketch.empty() && claim_->found() ? claim_->found()->sketch : card_.sketch;
  const bool shows_end =
      !game.variation_start() && game.played() == game.turns().size() && game.staged().empty();
  if (card.sketch.empty() || (shows_end && card.work != card_.work)) card.sketch = sketch_of(game);
  if (saved_ && card.work != card_.work && kind_ == LibraryCard::Kind::Game)
    keep_replaced_turns(game);
  card_ = card;
  SavedGame saved(game, notes);
  saved.birth = editor.birth();
  saved.strikes = editor.strikes();
  saved_ = std::make_shared<const SavedGame>(std::move(saved));
  library_.save(claim_, std::move(card),
                [saved = saved_](const Sink& sink) { write_saved_game(*saved, sink); });
}

void GameKeeper::keep_replaced_turns(const Game& game) {
  Record before = saved_->main_line();
  const auto first_replaced =
      std::ranges::mismatch(before.turns, game.main_line().turns, [](const Turn& a, const Turn& b) {
        return to_string(a) == to_string(b);
      }).in1;
  if (before.turns.end() - first_replaced <= game.settings().players) return;
  library_.keep_earlier_version(claim_, card_, [record = std::move(before)](const Sink& sink) {
    write_record(record, sink);
  });
}

std::string entry_continued_by(const Game& game, Library& library) {
  const std::string start = card_of(game, LibraryCard::Kind::Game, "").start;
  for (const LibraryEntry& entry : library.saved_entries()) {
    if (entry.card.kind != LibraryCard::Kind::Game || entry.card.start != start) continue;
    try {
      const SavedGame saved = read_saved_game(TextReader(entry.file));
      if (!saved.variation_start && is_beginning_of(saved.main_line(), game)) return entry.id;
    } catch (const BadInput&) {  // NOLINT(bugprone-empty-catch): a damaged entry is left alone
    }
  }
  return new_library_id();
}

}  // namespace golad::viewer
