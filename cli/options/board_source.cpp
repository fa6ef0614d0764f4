#include "cli/options/board_source.h"

#include <set>

#include "cli/options/options.h"
#include "cli/output/terminal.h"
#include "core/base/error.h"
#include "core/formats/built_in_patterns.h"
#include "core/formats/readers/apgcode_reader.h"
#include "core/platform/console.h"
#include "core/timeline/sandbox_file.h"
#include "net/protocol/link.h"
#include "net/protocol/text_link.h"

namespace golad::cli {
namespace {

/// `bench` opens its pattern again for each board.
void tell_once(const std::string& message) {
  static std::set<std::string> told;
  if (told.insert(message).second) tell(message);
}

/// The credit is for people, so it goes only to a terminal.
void tell_about(const World& world) {
  const Notes& notes = world.notes;
  if (!notes.author.empty() && is_terminal(StandardStream::Error))
    tell_once((notes.name.empty() ? "a pattern" : notes.name) + ", by " + notes.author);
  for (const std::string& warning : world.warnings) tell_once("warning: " + warning);
}

}  // namespace

BoardSource BoardSource::with_plane(OnPlane when, bool needs_plane) const {
  BoardSource source = *this;
  source.options.on_plane = when;
  if (!needs_plane) return source;
  if (options.edges.value_or(Edges::None) != Edges::None)
    throw BadInput("hashlife steps only the infinite plane; leave out --edges");
  source.options.edges = Edges::None;
  return source;
}

bool BoardSource::is_on_server() const {
  return file && net::is_url(*file) && !net::holds_text(*file);
}

std::optional<TextReader> BoardSource::open_text() const {
  if (file == kPipe) {
    // `bench` asks again for each board.
    static const TextReader piped = TextReader::of_standard_input();
    return piped.copy();
  }
  if (file && starts_apgcode(*file) && !std::filesystem::exists(*file))
    return TextReader(*file, *file);
  if (file && net::holds_text(*file)) return net::text_in_link(*file);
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
  if (text && holds_game(*text))
    throw BadInput(text->name() + " is a game; open it with golad play or golad view");
  World world = [&] {
    ProgressBar bar(text ? "reading" : "making the board");
    const Progress progress = shows_progress ? Progress(std::ref(bar)) : ignore_progress;
    if (text && symmetry) throw BadInput("--symmetry is for a soup, and not for a pattern");
    if (text && holds_sandbox(*text))
      text = present_of(read_sandbox(std::move(*text), progress), progress);
    return text ? open_pattern(std::move(*text), options, progress)
                : open_soup(soup(), default_soup_size, options, progress);
  }();
  if (shows_progress) tell_about(world);
  return world;
}

void start_from_pattern(Settings& settings, TextReader pattern, BoardOptions options) {
  options.margin = 0;
  options.colors.reset();
  World world = open_pattern(std::move(pattern), options);
  tell_about(world);
  settings.automaton = world.automaton;
  settings.notes = world.notes;
  settings.start_from(std::move(world.board));
}

}  // namespace golad::cli
