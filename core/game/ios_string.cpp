#include "core/game/ios_string.h"

#include <fmt/core.h>

#include <utility>

#include "core/base/error.h"
#include "core/formats/ios_board.h"
#include "core/game/setup/start.h"
#include "core/io/text.h"
#include "core/io/value_parsers.h"
#include "core/rules/rule_text.h"

namespace golad {
namespace {

constexpr std::int64_t kUntimed = 99999;

class IosReader {
 public:
  IosReader(std::string source, std::vector<std::string_view> fields) : fields_(std::move(fields)) {
    record_.source = std::move(source);
  }

  Record read() {
    try {
      read_settings();
      while (next_ < fields_.size()) read_token();
      if (!turn_.actions.empty()) throw BadInput("the last turn has no E to end it");
    } catch (const BadInput& error) {
      throw BadInput(fmt::format("{}: {}", place(), error.what()));
    }
    if (ending_) settle_ending();
    return std::move(record_);
  }

 private:
  [[nodiscard]] std::string place() const {
    return fmt::format("{}: field {}", record_.source, next_);
  }

  std::string_view take() {
    if (next_ == fields_.size()) throw BadInput("the string is cut short");
    return fields_[next_++];
  }

  /// Without the readings of the clocks that may follow it.
  std::string_view take_token() {
    const std::string_view token = take();
    return token.substr(0, token.find('+'));
  }

  void read_settings() {
    Settings& settings = record_.settings;
    if (!is_digit(fields_[0][0])) settings.automaton.rule = parse_rule_alone(take());
    const std::int64_t side = parse_integer(take(), 1, std::ssize(kIosCoordinates));
    const std::int64_t time = parse_integer(take(), 0, kMostClockSeconds);
    const std::int64_t bonus = parse_integer(take(), 0, kMostClockSeconds);
    settings.clock_seconds = time == kUntimed ? 0 : time;
    settings.bonus_seconds = time == kUntimed || bonus == kUntimed ? 0 : bonus;
    read_ios_players(settings, take());
    settings.start_from(parse_ios_board(take(), side));
  }

  [[nodiscard]] Point point_of(std::string_view token, std::string_view kinds) const {
    if (token.size() != 3 || token.find_first_not_of(kIosCoordinates) != std::string_view::npos ||
        kinds.find(token[2]) == std::string_view::npos) {
      throw BadInput(fmt::format("{} should be two letters and then {} or {}", in_quotes(token),
                                 kinds[0], kinds[1]));
    }
    const auto index = [](char letter) {
      return static_cast<std::int64_t>(kIosCoordinates.find(letter));
    };
    return {index(token[0]), record_.settings.size.height - 1 - index(token[1])};
  }

  void add_turn(Turn turn) { record_.add(std::move(turn), place()); }

  void read_token() {
    const std::string_view token = take_token();
    if (ending_) throw BadInput("there is more after the result");
    if (token == "E") return add_turn(std::exchange(turn_, {}));
    if (token.size() == 1 && std::string_view("FGIJL").find(token[0]) != std::string_view::npos) {
      ending_ = token[0];
      // Whoever ran out of time may have been in the middle of a turn, which never happened.
      if (ending_ == 'G' || ending_ == 'J') turn_ = {};
      return;
    }
    const Point target = point_of(token, "AB");
    if (token[2] == 'A') return turn_.actions.push_back(Action::kill(target));
    const Point first = point_of(take_token(), "CD");
    turn_.actions.push_back(Action::birth(target, first, point_of(take_token(), "CD")));
  }

  /// The string states a result, but not whether the board or a player brought it about.
  void settle_ending() {
    const int loser = ending_ == 'F' || ending_ == 'G' ? 1 : 0;
    const Cell winner = ending_ == 'L' ? Cell::Dead : player_color(1 - loser);
    if (const std::optional result = replay(record_).standing().result) {
      if (result->winner.value_or(Cell::Dead) == winner) return;
      throw BadInput(fmt::format("{}: the stated result is not that of the turns: {}", place(),
                                 headline(*result)));
    }
    const bool on_time = ending_ == 'G' || ending_ == 'J';
    add_turn(ending_ == 'L' ? Turn::of(Turn::Kind::AgreedDraw)
                            : Turn::of(on_time ? Turn::Kind::Timeout : Turn::Kind::Resign, loser));
  }

  std::vector<std::string_view> fields_;
  std::size_t next_ = 0;
  Record record_;
  Turn turn_;
  std::optional<char> ending_;
};

int ios_level(std::optional<Level> level) {
  return !level ? 0 : *level < Level::Greedy ? 1 : *level < Level::Skilled ? 2 : 3;
}

char result_token(const Result& result) {
  const bool on_time = result.reason == Result::Reason::Time;
  if (!result.winner) return 'L';
  return result.winner == Cell::Red ? "FG"[on_time ? 1 : 0] : "IJ"[on_time ? 1 : 0];
}

}  // namespace

void read_ios_players(Settings& settings, std::string_view field) {
  const std::uint64_t both = parse_count(field, 0, 15);
  const auto seat = [](std::uint64_t level) {
    return level == 0 ? std::nullopt : std::optional(kNamedLevels[level - 1]);
  };
  settings.ai = {seat(both / 4), seat(both % 4)};
}

Record read_ios_string(TextReader& text) {
  const std::string joined = take_ios_string(text);
  return IosReader(text.name(), split(joined, ",")).read();
}

void check_fits_ios(const Settings& settings) {
  const auto require = [](bool holds, std::string_view what) {
    if (!holds)
      throw BadInput(fmt::format("this game cannot be an iOS string: the app has only {}", what));
  };
  require(settings.players == 2, "two players");
  require(settings.size.width == settings.size.height, "square boards");
  require(settings.size.width <= std::ssize(kIosCoordinates), "letters for a side of up to 52");
  require(settings.automaton.rule.is_life_like(), "Life-like rules");
  require(settings.automaton.edges == Edges::Dead, "dead edges");
  require(settings.passing == Passing::Bank, "passes that bank the action");
  require(settings.actions_per_turn == 1, "one action a turn");
  require(settings.generations_per_turn == 1, "one generation a turn");
  require(settings.round_limit == 0, "games without a round limit");
  require(settings.repetition_draws, "games in which repetition draws");
  require(!settings.has_head_start(), "games without a head start");
  require(!settings.swap_rule, "games without the swap rule");
  require(settings.clock_seconds < kUntimed && settings.bonus_seconds < kUntimed,
          "clocks below 99999 seconds");
}

bool fits_ios(const Settings& settings) {
  return !message_of<BadInput>([&] { check_fits_ios(settings); });
}

std::string to_ios_string(const Game& game) {
  const Settings& settings = game.settings();
  check_fits_ios(settings);
  const Rule rule = settings.automaton.rule;
  const bool timed = settings.clock_seconds > 0;
  std::string text = fmt::format("{},{},{},{},{},{}", to_string(rule.plain()), settings.size.width,
                                 timed ? settings.clock_seconds : kUntimed,
                                 timed ? settings.bonus_seconds : kUntimed,
                                 4 * ios_level(settings.ai[0]) + ios_level(settings.ai[1]),
                                 ios_board_text(make_start(settings)));
  for (const Turn& turn : game.main_line().turns) {
    for (const Action& action : turn.actions) {
      char kind = action.sacrifices ? 'B' : 'A';
      for (const Point cell : action.cells()) {
        text += {',', kIosCoordinates[cell.x], kIosCoordinates[settings.size.height - 1 - cell.y],
                 kind++};
      }
    }
    if (turn.kind == Turn::Kind::Play) text += ",E";
  }
  if (const auto& result = game.main_line().standings.back().result)
    text += {',', result_token(*result)};
  if (text.size() > kLongestIosString)
    throw Failure("this game is too long for an iOS string; save it as .golad");
  return text;
}

}  // namespace golad
