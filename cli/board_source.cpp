#include "cli/board_source.h"

#include "cli/terminal.h"
#include "core/base/error.h"
#include "core/formats/library.h"

namespace golad::cli {

std::optional<TextReader> BoardSource::open_text() const {
  if (file) return TextReader(*file);
  if (built_in) return built_in_pattern(*built_in).open();
  return std::nullopt;
}

Record BoardSource::read_game(TextReader text, bool has_other_options) const {
  if (has_other_options || has_board_options()) {
    throw BadInput(text.name() +
                   " is a game with settings of its own, which options cannot change");
  }
  return read_record(std::move(text));
}

World BoardSource::open(std::optional<TextReader> text, Size default_soup_size) const {
  ProgressBar bar(text ? "reading" : "making the board");
  const Progress progress = shows_progress ? Progress(std::ref(bar)) : ignore_progress;
  if (!text) return open_soup(soup(), default_soup_size, options, progress);
  if (holds_game(*text))
    throw BadInput(text->name() + " is a game; open it with golad play or golad view");
  return open_pattern(std::move(*text), options, progress);
}

void start_from_pattern(Settings& settings, TextReader pattern, BoardOptions options) {
  options.margin = 0;
  options.colors.reset();
  World world = open_pattern(std::move(pattern), options);
  settings.automaton = world.automaton;
  settings.start_from(std::move(world.board));
}

}  // namespace golad::cli
