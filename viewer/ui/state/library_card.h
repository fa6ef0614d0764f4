#pragma once

#include <chrono>

#include "core/picture/picture.h"
#include "viewer/ui/state/head_lines.h"

namespace golad::viewer {

/// What the library lists of an entry. It stands at the head of the entry's file.
struct LibraryCard {
  /// Lessons and the form of a custom game are kept, but not listed.
  enum class Kind : std::uint8_t { Game, Online, Board, Lesson, Form };
  /// Only the latest of the untouched entries are kept.
  enum class Stage : std::uint8_t { Untouched, Begun, Finished };

  Kind kind = Kind::Game;
  Stage stage = Stage::Untouched;
  /// A game's players, or a board's name.
  std::string title{};
  /// "10 × 10, red wins".
  std::string status{};
  /// Changes with each turn or edit, but not with what is looked at.
  std::string work{};
  /// A game has the checksum of its first board, and a board the name of the file that holds it.
  std::string start{};
  /// As `sketch_of` gives it.
  std::string sketch{};
  // The library sets the rest: when the work last changed, under the token of which claim, and the
  // work that this claim had found.
  std::chrono::sys_time<std::chrono::milliseconds> date{};
  std::string author{};
  std::string base{};
  /// Whether the library has set it aside from another entry, and it has had no work since.
  bool is_earlier_version = false;

  /// Whether this has the work of `other`, and more.
  [[nodiscard]] bool follows(const LibraryCard& other) const {
    return work != other.work && date >= other.date && !author.empty() &&
           (author == other.author || base == other.work);
  }
  [[nodiscard]] bool is_listed() const { return kind != Kind::Lesson && kind != Kind::Form; }
};

/// Throws `BadInput`.
[[nodiscard]] LibraryCard read_card(const HeadLines& head);
void write_card(const LibraryCard& card, const Sink& sink);

/// The names in its title that people have chosen.
[[nodiscard]] std::vector<std::string> typed_names(const LibraryCard& card);

/// "2 hours ago", or "30 Dec 2026", in the user's language.
[[nodiscard]] std::string date_text(const LibraryCard& card);

inline constexpr std::int64_t kLongestSketch = 32;
/// A small copy of a picture in any palette: rows of cells' letters, between slashes. Empty if the
/// picture shows no life.
[[nodiscard]] std::string sketch_of(const Picture& picture, const Palette& palette);
/// Likewise a picture in a rule table's colors. The colors that the letters stand for follow the
/// rows, the background first.
[[nodiscard]] std::string sketch_in_own_colors(const Picture& picture, Color background);
[[nodiscard]] Picture draw_sketch(std::string_view sketch, const Palette& palette);

}  // namespace golad::viewer
