#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <variant>
#include <vector>

#include "core/timeline/clip.h"

// What the viewer can be asking the user. Each dialog closes before its answer is acted on.

namespace golad::viewer {

struct FileDialog {
  std::string title;
  /// For a file to be saved, the name to suggest. A name typed with no extension gets this one's.
  std::string name;
  std::string hint;
  std::function<void(const std::filesystem::path&)> use;

  [[nodiscard]] bool saves() const { return !name.empty(); }
};

/// Asked before something is lost.
struct Question {
  struct Answer {
    std::string text;
    std::function<void()> act;
  };

  std::string title;
  std::string text;
  /// Those beside Cancel. Enter gives the last.
  std::vector<Answer> answers;
};

struct GoToDialog {};
struct KeysDialog {};
struct NotesDialog {};

struct ClipDialog {
  Clip clip;
};

using Dialog = std::variant<std::monostate, FileDialog, Question, GoToDialog, KeysDialog,
                            NotesDialog, ClipDialog>;

}  // namespace golad::viewer
