#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <variant>
#include <vector>

#include "core/game/record.h"
#include "viewer/app/state/films.h"

// What the viewer can be asking the user. Each dialog closes before its answer is acted on.

namespace golad::viewer {

struct FileDialog {
  std::string title;
  /// For a file to be saved, the name to suggest. A name typed with no extension gets this one's.
  std::string name;
  std::string hint;
  std::function<void(const std::filesystem::path&)> use;
  /// The one that shows, or that is typed.
  bool wants_folder = false;

  [[nodiscard]] bool saves() const { return !name.empty(); }
};

/// Asked before something is lost.
struct ConfirmDialog {
  struct Answer {
    std::string text;
    std::function<void()> act;
  };

  std::string title;
  std::string text;
  /// Those beside Cancel. Enter gives the last.
  std::vector<Answer> answers;
  std::function<void()> after_cancel{};
  /// Whether the title and the text are shown as they are, since a user's text is part of them.
  bool is_translated = false;
};

struct QuickGameDialog {};
struct LibraryDialog {};
struct LessonsDialog {};
struct PuzzlesDialog {};
struct RatingDialog {
  std::string news{};
};
struct HostDialog {
  /// Nothing for a quick game.
  std::optional<Record> game;
};
struct JoinDialog {
  /// If it is known already, only a name is asked for.
  std::string link;
};
struct InvitationDialog {};
struct GoToDialog {};
struct KeysDialog {};
struct NotesDialog {};

using Dialog = std::variant<std::monostate, FileDialog, ConfirmDialog, GoToDialog, KeysDialog,
                            NotesDialog, FilmDialog, QuickGameDialog, LibraryDialog, LessonsDialog,
                            PuzzlesDialog, RatingDialog, HostDialog, JoinDialog, InvitationDialog>;

}  // namespace golad::viewer
