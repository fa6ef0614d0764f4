#pragma once

#include <optional>
#include <string>

#include "core/formats/open.h"
#include "core/game/record.h"

namespace golad::cli {

/// Where a command's board comes from.
struct BoardSource {
  std::optional<std::string> file;
  std::optional<std::string> built_in;
  bool random = false;
  std::optional<double> density;
  std::optional<std::uint64_t> seed;
  std::optional<Symmetry> symmetry;
  BoardOptions options;
  bool shows_progress = true;

  /// Whether `file` is the link to a game that a server keeps.
  [[nodiscard]] bool is_on_server() const;
  [[nodiscard]] bool has_pattern() const { return file || built_in; }
  [[nodiscard]] bool has_board_options() const {
    return random || density || seed || symmetry || options.size || options.rule || options.edges ||
           options.colors;
  }

  [[nodiscard]] Soup soup() const {
    return {density.value_or(Soup{}.density), seed.value_or(Soup{}.seed),
            symmetry.value_or(Symmetry::C1)};
  }

  /// With a pattern going on the plane then, and always if `needs_plane`.
  [[nodiscard]] BoardSource with_plane(OnPlane when, bool needs_plane) const;

  /// The file, standard input, the apgcode or the built-in pattern, if there is one.
  [[nodiscard]] std::optional<TextReader> open_text() const;

  /// `text` must hold a game. Throws `BadInput` if options try to change it.
  [[nodiscard]] Record read_game(TextReader text, bool has_other_options = false) const;

  /// The pattern or the present board of a sandbox if there is one, else a soup. Shows progress,
  /// the credit and any warnings.
  [[nodiscard]] World open(Size default_soup_size) const {
    return open(open_text(), default_soup_size);
  }
  [[nodiscard]] World open(std::optional<TextReader> text, Size default_soup_size) const;
};

/// Has a game start from the pattern, whose header box is the board, under its rule and edges.
void start_from_pattern(Settings& settings, TextReader pattern, BoardOptions options);

}  // namespace golad::cli
