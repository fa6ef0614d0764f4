#include "core/game/save_game.h"

#include "core/base/error.h"
#include "core/formats/save.h"
#include "core/game/ios_string.h"
#include "core/io/text.h"
#include "core/platform/atomic_file.h"

namespace golad {

bool names_game(const std::filesystem::path& path) {
  return has_ending(path.string(), ".txt") || has_ending(path.string(), ".golad");
}

void check_game_path(const std::filesystem::path& path, const Settings& settings) {
  if (has_ending(path.string(), ".txt")) check_fits_ios(settings);
  if (names_game(path)) return check_writable(path);
  try {
    check_save_path(path);
  } catch (const BadInput&) {
    throw BadInput("the name " + in_quotes(path.filename().string()) +
                   " must end in .golad, .txt, .rle, .cells or .png");
  }
}

void save_game(const std::filesystem::path& path, const Game& game) {
  check_game_path(path, game.settings());
  if (has_ending(path.string(), ".golad")) {
    write_file(path, [&](const Sink& sink) { write_record(record_of(game), sink); });
  } else if (has_ending(path.string(), ".txt")) {
    write_file(path, [&](const Sink& sink) { sink(to_ios_string(game) + '\n'); });
  } else {
    const Settings& settings = game.settings();
    save_pattern(path, Pattern(game.position().board(), settings.automaton,
                               Generation(game.standing().generation), settings.notes));
  }
}

}  // namespace golad
