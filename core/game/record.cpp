#include "core/game/record.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "core/base/arithmetic.h"
#include "core/base/error.h"
#include "core/board/checksum.h"
#include "core/formats/ios_board.h"
#include "core/formats/open.h"
#include "core/game/ios_string.h"
#include "core/game/setting_text.h"
#include "core/game/setup/start.h"
#include "core/io/copied_text.h"
#include "core/io/text.h"
#include "core/io/value_parsers.h"

namespace golad {
namespace {

constexpr std::string_view kSignature = "GOLAD game";
constexpr int kVersion = 5;
/// Room for a turn of millions of actions.
constexpr std::size_t kLongestLine = 100'000'000;
constexpr std::int64_t kLongestTurnMilliseconds = std::int64_t{1} << 50;

bool starts_record(std::string_view text) {
  return lowercase(text.substr(0, kSignature.size())) == lowercase(kSignature);
}

std::uint64_t read_checksum(std::string_view text) {
  const std::optional checksum = parse_number<std::uint64_t>(text, 16);
  if (text.size() != 16 || !checksum)
    throw BadInput("the checksum should be 16 hex digits, not " + in_quotes(text));
  return *checksum;
}

class RecordReader {
 public:
  RecordReader(TextReader& text, const std::function<void(Size)>& check_pattern)
      : text_(text), check_pattern_(check_pattern) {
    record_.source = text.name();
  }

  Record read() {
    const std::string first = with_plain_spaces(text_.take_line());
    const std::optional version = parse_number<int>(trimmed(first.substr(kSignature.size())));
    if (!version || *version < 1) text_.fail("the first line should be \"GOLAD game 1\"");
    if (*version > kVersion) text_.fail("saved by a later version of GOLAD");
    while (read_entry()) {
    }
    if (text_.has_more()) text_.fail("there is more after the \"end\" line");
    if (pattern_) {
      if (pattern_->size() != record_.settings.size)
        text_.fail("the pattern is not of the stated size");
      if (record_.settings.start != StartKind::Even) record_.settings.start = StartKind::Pattern;
      record_.settings.pattern = pattern_;
    }
    return std::move(record_);
  }

 private:
  /// False after the last.
  bool read_entry() {
    if (!text_.has_more()) text_.fail("the record is cut short: it has no \"end\" line");
    const std::string plain = with_plain_spaces(text_.take_line(kLongestLine));
    const std::string_view line = trimmed(plain);
    const std::string key = lowercase(line.substr(0, line.find_first_of(" \t")));
    const std::string_view value = trimmed(line.substr(key.size()));
    if (key != "turn" && !seen_.insert(key).second) text_.fail(in_quotes(key) + " is given twice");
    if (key == "pattern") {
      read_pattern();
      return true;
    }
    at_place(text_.place(), [&] { take(key, value); });
    return key != "end";
  }

  void take(const std::string& key, std::string_view value) {
    if (key == "turn") {
      record_.add(parse_timed_turn(value), text_.place());
    } else if (key == "end") {
      if (!value.empty()) record_.checksum = read_checksum(value);
    } else if (key == "ios-players") {
      read_ios_players(record_.settings, value);
    } else {
      const auto setting = std::ranges::find(settings_, key, &SettingText::name);
      if (setting == settings_.end()) throw BadInput("unknown entry " + in_quotes(key));
      setting->read(record_.settings, value);
    }
  }

  void read_pattern() {
    const std::string place = text_.place();
    std::string rle;
    for (std::string line; line.starts_with('#') || !line.ends_with('!'); rle += line + '\n') {
      text_.skip_space();
      if (text_.peek() == TextReader::kEnd) text_.fail("the record is cut short in its pattern");
      line = text_.take_line(kLongestLine);
    }
    BoardOptions options;
    options.margin = 0;
    // The settings have the game's rule, so no table that the pattern names or holds is read.
    options.rule = RuleText{};
    options.choose_rows = [&](Size size) {
      check_pattern_(size);
      return Rect::of(size);
    };
    Pattern pattern = open_pattern(TextReader(place + ": pattern", std::move(rle)), options);
    pattern_ = std::make_shared<const Board>(pattern.take_board());
    record_.settings.notes = pattern.notes();
  }

  TextReader& text_;
  const std::function<void(Size)>& check_pattern_;
  const std::span<const SettingText> settings_ = all_settings();
  std::set<std::string> seen_;
  std::shared_ptr<const Board> pattern_;
  Record record_;
};

}  // namespace

void Record::add(Turn turn, std::string place) {
  if (turns.size() == most_turns()) throw BadInput(to_string(Foul{Foul::Kind::TooManyTurns, {}}));
  turns.push_back(std::move(turn));
  places.push_back(std::move(place));
}

Record record_of(const Game& game) {
  const Game::History& line = game.main_line();
  return {game.settings(), line.turns, line.standings.back().checksum, {}, {}};
}

void play_or_refuse(Game& game, const Turn& turn) {
  if (const auto foul = game.play(turn)) {
    throw BadInput(fmt::format("turn {} ({}) is illegal: {}", game.played() + 1,
                               in_quotes(to_string(turn)), to_string(*foul)));
  }
}

namespace {

void play_rest(Game& game, const Record& record, const WorkContext& context = {}) {
  for (std::size_t turn = game.played(); turn < record.turns.size(); ++turn) {
    context.report(ratio(turn, record.turns.size()));
    at_place(turn < record.places.size() ? record.places[turn] : record.source,
             [&] { play_or_refuse(game, record.turns[turn]); });
  }
  if (record.checksum && *record.checksum != game.standing().checksum) {
    throw BadInput(record.source +
                   ": damaged: its turns do not lead to the board that its \"end\" line names");
  }
}

bool have_same_rules(Settings a, const Settings& b) {
  // Who sits where, and how the start was come by, make no difference.
  a.ai = b.ai;
  a.start = b.start;
  a.density = b.density;
  a.seed = b.seed;
  a.pattern = b.pattern;
  a.notes = b.notes;
  return a == b;
}

bool agree_while_both_last(const Record& record, const Game& game) {
  const std::vector<Turn>& turns = game.main_line().turns;
  const auto shared = static_cast<std::ptrdiff_t>(std::min(turns.size(), record.turns.size()));
  const auto is_same = [](const Turn& a, const Turn& b) { return to_string(a) == to_string(b); };
  return have_same_rules(record.settings, game.settings()) &&
         std::equal(turns.begin(), turns.begin() + shared, record.turns.begin(), is_same) &&
         checksum(at_place(record.source, [&] { return make_start(record.settings); })) ==
             game.standing_after(0).checksum;
}

}  // namespace

Game replay(const Record& record, const LoadStepper& load, const WorkContext& context) {
  Game game = at_place(record.source, [&] { return Game(record.settings, load); });
  play_rest(game, record, context);
  return game;
}

bool continues(const Record& record, const Game& game) {
  return game.main_line().turns.size() <= record.turns.size() &&
         agree_while_both_last(record, game);
}

bool is_beginning_of(const Record& record, const Game& game) {
  return record.turns.size() <= game.main_line().turns.size() &&
         agree_while_both_last(record, game);
}

void continue_with(Game& game, const Record& record) {
  game.leave_variation();
  const std::size_t before = game.turns().size();
  game.go_to(before);
  try {
    play_rest(game, record);
  } catch (const BadInput&) {
    game.go_to(before);
    game.forget_undone_turns();
    throw;
  }
}

bool holds_game(TextReader& text) {
  const std::string_view opening = text.opening();
  return starts_record(opening) || (looks_like_ios_string(opening) && !is_ios_sandbox(opening));
}

Record read_record(TextReader text, const std::function<void(Size)>& check_pattern) {
  if (starts_record(text.opening())) return RecordReader(text, check_pattern).read();
  if (looks_like_ios_string(text.ahead())) return read_ios_string(text);
  text.fail("neither a GOLAD game nor a game string of the iOS app");
}

Turn parse_timed_turn(std::string_view text) {
  const std::size_t at = text.find('@');
  Turn turn = parse_turn(text.substr(0, at));
  if (at != std::string_view::npos)
    turn.milliseconds = parse_integer(trimmed(text.substr(at + 1)), 0, kLongestTurnMilliseconds);
  return turn;
}

std::string timed_text(const Turn& turn) {
  return to_string(turn) + (turn.milliseconds > 0 ? fmt::format(" @ {}", turn.milliseconds) : "");
}

void write_record(const Record& record, const Sink& sink) {
  const Settings& settings = record.settings;
  sink(fmt::format("{} {}\n", kSignature, kVersion));
  const bool from_pattern = settings.start == StartKind::Pattern;
  for (const SettingText& setting : all_settings()) {
    const bool only_random =
        setting.name == "start" || setting.name == "seed" || setting.name == "density";
    if (only_random && from_pattern) continue;
    sink(fmt::format("{} {}\n", setting.name, setting.write(settings)));
  }
  if (settings.pattern) {
    sink("pattern\n");
    write_rle(Pattern(std::make_shared<BoardStore>(settings.pattern), settings.automaton, {},
                      settings.notes),
              sink);
  }
  for (const Turn& turn : record.turns) sink("turn " + timed_text(turn) + '\n');
  sink(record.checksum ? fmt::format("end {:016x}\n", *record.checksum) : "end\n");
}

std::string to_string(const Record& record) {
  return text_written_by([&](const Sink& sink) { write_record(record, sink); });
}

}  // namespace golad
