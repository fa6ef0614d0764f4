#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/formats/writers.h"
#include "core/game/game.h"
#include "core/io/text_reader.h"
#include "core/platform/work_context.h"

namespace golad {

/// A game as a value: all that it takes to play it again.
struct Record {
  Settings settings;
  std::vector<Turn> turns;
  /// Of the last board, if known.
  std::optional<std::uint64_t> checksum;

  /// Where it was read from, and where each turn stands there, for messages.
  std::string source;
  std::vector<std::string> places;

  /// For a reader. Throws `BadInput` past `most_turns`.
  void add(Turn turn, std::string place);
};

/// With every turn of its main line, those that are undone too.
[[nodiscard]] Record record_of(const Game& game);

/// Throws `BadInput`, naming the place of the first illegal turn.
[[nodiscard]] Game replay(const Record& record, const LoadStepper& load = cpu_loader(),
                          const WorkContext& context = {});

/// Whether `record` is this game, perhaps with more turns.
[[nodiscard]] bool continues(const Record& record, const Game& game);
/// The reverse: whether the game is `record`, perhaps with more turns.
[[nodiscard]] bool is_beginning_of(const Record& record, const Game& game);
/// Plays the turns by which `record` continues the game. If it throws `BadInput`, none has been
/// added.
void continue_with(Game& game, const Record& record);

/// Plays a turn, or throws `BadInput` with its number and the reason.
void play_or_refuse(Game& game, const Turn& turn);

/// Whether `text` is a .golad file or an iOS game string, and not a pattern. A string with no red
/// or blue cell is a pattern.
[[nodiscard]] bool holds_game(TextReader& text);
/// Reads either. Throws `BadInput`, naming the place. `check_pattern` is told the size of a start
/// pattern before that is made.
[[nodiscard]] Record read_record(
    TextReader text, const std::function<void(Size)>& check_pattern = [](Size) {});

/// A turn as a record has it: "kill 3,4 @ 1500". The second throws `BadInput`.
[[nodiscard]] std::string timed_text(const Turn& turn);
[[nodiscard]] Turn parse_timed_turn(std::string_view text);

/// The .golad format of docs/records.md.
void write_record(const Record& record, const Sink& sink);
[[nodiscard]] std::string to_string(const Record& record);

}  // namespace golad
