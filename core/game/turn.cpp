#include "core/game/turn.h"

#include <algorithm>

#include "core/base/error.h"
#include "core/board/cell.h"
#include "core/io/text.h"

namespace golad {
namespace {

/// By `Turn::Kind`.
constexpr std::array<std::string_view, 5> kWords{"pass", "resign", "timeout", "draw", "swap"};

[[noreturn]] void refuse(std::string_view text) {
  throw BadInput(in_quotes(trimmed(text)) +
                 R"( should be "kill x,y", "birth x,y a,b c,d" or "pass")");
}

Action parse_action(std::string_view text) {
  const std::vector words = split(text, " \t\r,()");
  const bool is_kill = words.size() == 3 && words[0] == "kill";
  if (!is_kill && !(words.size() == 7 && words[0] == "birth")) refuse(text);
  const auto point = [&](std::size_t at) {
    const auto x = parse_number<std::int64_t>(words[at]);
    const auto y = parse_number<std::int64_t>(words[at + 1]);
    if (!x || !y) refuse(text);
    return Point{*x, *y};
  };
  return is_kill ? Action::kill(point(1)) : Action::birth(point(1), point(3), point(5));
}

}  // namespace

std::vector<Point> Action::cells() const {
  if (!sacrifices) return {target};
  return {target, (*sacrifices)[0], (*sacrifices)[1]};
}

std::string to_string(const Action& action) {
  std::string text = action.sacrifices ? "birth" : "kill";
  for (const Point cell : action.cells()) text += ' ' + to_string(cell);
  return text;
}

std::string to_string(const Turn& turn) {
  if (!turn.actions.empty())
    return join(turn.actions, " + ", [](const Action& action) { return to_string(action); });
  std::string text(kWords[static_cast<int>(turn.kind)]);
  return turn.player ? text + ' ' + std::string(name_of(player_color(*turn.player))) : text;
}

Turn parse_turn(std::string_view text) {
  const std::string lower = lowercase(trimmed(text));
  const std::vector words = split(lower);
  if (words.empty() || lower.starts_with('+') || lower.ends_with('+')) refuse(text);
  const auto word = std::ranges::find(kWords, words[0]);
  if (word == kWords.end())
    return {Turn::Kind::Play, vector_of(split(lower, "+"), parse_action), {}, 0};
  const auto kind = static_cast<Turn::Kind>(word - kWords.begin());
  if (words.size() == 1) return Turn::of(kind);
  const bool takes_player = kind == Turn::Kind::Resign || kind == Turn::Kind::Timeout;
  for (int player = 0; takes_player && words.size() == 2 && player < kMaxColors; ++player) {
    if (words[1] == name_of(player_color(player))) return Turn::of(kind, player);
  }
  refuse(text);
}

}  // namespace golad
