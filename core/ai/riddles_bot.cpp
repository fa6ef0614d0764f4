#include "core/ai/riddles_bot.h"

#include <fmt/core.h>

#include <utility>

#include "core/ai/network/network_file.h"
#include "core/base/error.h"
#include "core/board/checksum.h"
#include "core/game/setup/presets.h"
#include "core/io/text.h"
#include "core/io/value_parsers.h"

namespace golad::ai {
namespace {

double read_seconds(std::string_view milliseconds) {
  return ratio(parse_integer(milliseconds, 0, 1000 * kMostClockSeconds), 1000);
}

}  // namespace

RiddlesBot::RiddlesBot(ThinkRequest request, OwnEvaluation own)
    : request_(std::move(request)), own_(std::move(own)) {
  situation_.settings = preset("riddles");
  situation_.standing = Standing::opening(situation_.settings);
}

RiddlesBot::Answer RiddlesBot::hear(std::string_view line) {
  const std::vector words = split(line, " \t\r");
  // The words after `start`, if the line begins with it.
  const auto after = [&](std::initializer_list<std::string_view> start) {
    std::optional<std::string_view> rest;
    if (words.size() < start.size() || !std::equal(start.begin(), start.end(), words.begin()))
      return rest;
    if (words.size() == start.size()) return rest = "";
    return rest = std::string_view(words[start.size()].begin(), words.back().end());
  };
  Answer answer;
  try {
    if (const auto milliseconds = after({"action", "move"})) {
      answer.move = "pass";
      answer.move = at_place("action move", [&] { return move(*milliseconds); });
    } else if (const auto cells = after({"update", "game", "field"})) {
      at_place("field", [&] { read_field(*cells); });
    } else if (const auto round = after({"update", "game", "round"})) {
      const auto number = at_place("round", [&] { return parse_integer(*round, 0, kMostRounds); });
      situation_.standing.rounds = std::max<std::int64_t>(number - 1, 0);
    } else if (words.size() >= 2 && words[0] == "settings") {
      at_place(std::string(words[1]), [&] { set(words[1], *after({"settings", words[1]})); });
    }
  } catch (const BadInput& error) {
    answer.complaint = error.what();
  }
  return answer;
}

void RiddlesBot::set(std::string_view key, std::string_view value) {
  Settings& settings = situation_.settings;
  if (key == "your_botid") situation_.standing.mover = static_cast<int>(parse_integer(value, 0, 1));
  if (key == "field_width") settings.size.width = parse_integer(value, 1, kLongestBotSide);
  if (key == "field_height") settings.size.height = parse_integer(value, 1, kLongestBotSide);
  if (key == "max_rounds") settings.round_limit = parse_integer(value, 0, kMostRounds);
  if (key == "time_per_move") bonus_seconds_ = read_seconds(value);
  // Each request says what is left of the bank, so this is only checked.
  if (key == "timebank") read_seconds(value);
}

void RiddlesBot::read_field(std::string_view cells) {
  const Size size = situation_.settings.size;
  const std::vector marks = split(cells, ", ");
  if (std::ssize(marks) != size.area()) {
    throw BadInput(
        fmt::format("{} for a board of {}", counted(std::ssize(marks), "cell"), to_string(size)));
  }
  constexpr std::array<std::string_view, 3> kMarks{".", "0", "1"};
  Board board(size, 2);
  for (std::int64_t at = 0; at < std::ssize(marks); ++at) {
    board.set({at % size.width, at / size.width},
              static_cast<Cell>(parse_choice(marks[at], kMarks)));
  }
  situation_.standing.population = count_population(board);
  situation_.standing.checksum = checksum(board);
  situation_.board = std::make_shared<const Board>(std::move(board));
}

std::string RiddlesBot::move(std::string_view milliseconds) {
  // A move on an old field could be illegal, so each field serves for one.
  Situation now = situation_;
  situation_.board.reset();
  if (!now.board || now.board->size() != now.settings.size)
    throw BadInput("there is no new field to move on");
  const double left = read_seconds(milliseconds);
  if (request_.nodes == 0) request_.seconds = seconds_to_spend(left, bonus_seconds_);
  if (situation_.earlier.size() == kRememberedTurns)
    situation_.earlier.erase(situation_.earlier.begin());
  situation_.earlier.push_back(now.standing);
  now.earlier = situation_.earlier;
  ++request_.seed;
  Style style = style_of(request_.level, now.settings);
  if (own_.weights) style.weights = *own_.weights;
  if (own_.weights) style.network = nullptr;
  if (own_.network && suits_network(now.settings)) use_network(style, own_.network);
  return to_string(think(now, request_, style).turn);
}

}  // namespace golad::ai
