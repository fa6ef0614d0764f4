#include "viewer/game/state/game_keeper.h"

#include <utility>

#include "core/base/error.h"

namespace golad::viewer {

void GameKeeper::keep(const Game& game, const GameNotes& notes, int serial) {
  const std::tuple now(serial, game.played(), game.turns().size(), game.settings().ai,
                       game.staged(), notes);
  if (std::exchange(kept_, now) == now) return;

  LibraryCard card = card_of(game, kind_, notes.players);
  card.sketch = card_.sketch.empty() && claim_->found() ? claim_->found()->sketch : card_.sketch;
  const bool shows_end =
      !game.variation_start() && game.played() == game.turns().size() && game.staged().empty();
  if (card.sketch.empty() || (shows_end && card.work != card_.work)) {
    const Position& position = game.position();
    const std::int64_t block = block_to_fit(game.settings().size, kLongestSketch);
    card.sketch =
        sketch_of(draw_region(position.stepper(), position.bounds(), block, kStandardPalette),
                  kStandardPalette);
  }
  card_ = card;
  library_.save(claim_, std::move(card), [saved = SavedGame(game, notes)](const Sink& sink) {
    write_saved_game(saved, sink);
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
