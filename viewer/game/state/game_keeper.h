#pragma once

#include "viewer/game/state/turn_editor.h"
#include "viewer/ui/state/library.h"

namespace golad::viewer {

/// Keeps one open game in the library. It belongs to the game's thread.
class GameKeeper {
 public:
  GameKeeper(Library& library, std::shared_ptr<LibraryClaim> claim, LibraryCard::Kind kind)
      : library_(library), claim_(std::move(claim)), kind_(kind) {}

  /// Saves the game if it, or what is seen of it, has changed. `serial` changes with its turns.
  void keep(const TurnEditor& editor, const GameNotes& notes, int serial);
  [[nodiscard]] LibraryCard::Kind kind() const { return kind_; }

 private:
  /// Has the library keep the game as it was, if more than its last round has been replaced.
  void keep_replaced_turns(const Game& game);

  Library& library_;
  std::shared_ptr<LibraryClaim> claim_;
  LibraryCard::Kind kind_;
  /// The serial, the turns played and in all, the seats, the half-made turn and the notes.
  std::optional<std::tuple<int, std::size_t, std::size_t, decltype(Settings::ai),
                           std::vector<Action>, std::optional<OpenBirth>, GameNotes>>
      kept_;
  // As they were last saved.
  LibraryCard card_;
  std::shared_ptr<const SavedGame> saved_;
};

/// The entry of which `game` is a later state, so that a game played by exchanged links has one.
/// Otherwise it is a new id.
[[nodiscard]] std::string entry_continued_by(const Game& game, Library& library);

}  // namespace golad::viewer
