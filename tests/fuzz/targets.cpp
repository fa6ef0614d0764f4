#include "tests/fuzz/targets.h"

#include <fmt/core.h>
#include <xxhash.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "commands/bench/report.h"
#include "commands/bench/results_json.h"
#include "commands/json.h"
#include "core/ai/network/network_file.h"
#include "core/ai/riddles_bot.h"
#include "core/base/error.h"
#include "core/formats/built_in_patterns.h"
#include "core/formats/checkpoint.h"
#include "core/formats/open.h"
#include "core/game/gestures/gestures.h"
#include "core/game/ios_string.h"
#include "core/game/setup/presets.h"
#include "core/io/text.h"
#include "core/puzzle/puzzle_file.h"
#include "core/rating/progress_files.h"
#include "core/rules/tables/table_reader.h"
#include "core/solver/games/dobutsu.h"
#include "core/solver/games/small_golad.h"
#include "core/solver/games/thirty_one.h"
#include "core/solver/retrograde/table_file.h"
#include "core/study/journal.h"
#include "core/study/report.h"
#include "core/timeline/sandbox_file.h"
#include "core/universe/universe.h"
#include "tests/fuzz/checks.h"
#include "tests/fuzz/network.h"
#include "tests/fuzz/preferences.h"

namespace golad::fuzz {
namespace {

bool has_digits_in_a_row(const std::string& text, int count) {
  const auto is_as = [](char each, bool wanted) { return is_digit(each) == wanted; };
  return std::search_n(text.begin(), text.end(), count, true, is_as) != text.end();
}

void pattern_on_plane(TextReader text) {
  BoardOptions options;
  options.edges = Edges::None;
  const OpenedPattern world = open_pattern(std::move(text), options);
  const Pattern cells(world.cells().to_tree(), world.automaton().rule);
  const std::string saved = written([&](const Sink& sink) { write_macrocell(cells, sink); });
  const OpenedPattern again = read_back([&] { return open_pattern({"again", saved}, options); });
  require(again.checksum() == world.checksum() && again.automaton() == world.automaton(),
          "a saved plane differs");
}

void pattern(const std::string& input) {
  BoardOptions options;
  options.margin = static_cast<std::int64_t>(input.size() % 2);
  if (input.size() % 3 == 0) options.size = Size{40, 30};
  TextReader text("pattern", input);
  if (holds_game(text)) return;
  if (input.size() % 3 == 1) return pattern_on_plane(std::move(text));
  const OpenedPattern world = open_pattern(std::move(text), options);
  for (const auto write : {write_rle, write_plaintext}) {
    const bool has_states =
        count_population(world.board()).dying > 0 || world.kinds().legend != nullptr;
    if (write == write_plaintext && has_states) continue;
    const OpenedPattern again = read_back([&] {
      return open_pattern(
          {"again", written([&](const Sink& sink) { write(world, sink, WorkContext()); })});
    });
    require(again.board() == world.board() && again.automaton() == world.automaton() &&
                again.generation() == world.generation() && again.warnings.empty(),
            "a saved pattern differs");
  }
}

Texts patterns() {
  Texts texts = samples(
      "board-",
      {"#Life 1.05\n#R 23/36\n#P -1 2\n.*\n**\n", "#Life 1.06\n0 -1\n1 0\n-1 1\n",
       "[M2] (golly)\n#R B3/S23\n#G 7\n.*$..*$***$\n4 1 0 0 1\n5 2 0 2 0\n",
       "[M2]\n#R LifeHistory\n1 2 1 3 5\n2 1 0 0 1\n", "!Name: a\n!Author: b\n5k@!\n2.O\n3O\n",
       "See [code]#O b\nx = 3, y = 2, fps = 8, rule = LifeSuper AB$pAq![/code]\no$o!",
       "x = 3, y = 1, rule = 345/2/30\nABpA!",
       "x = 3, y = 1, rule = R2,C3,S2-3,B3,N@891891:T0,9\nABA!",
       "x=1,y=1,rule=O:S3\nA!\n@RULE O\n@TABLE\nn_states:2\nneighborhood:oneDimensional\n0101",
       "[M2]\n#R B2-a/S/4\n1 2 1 3 0\n2 1 0 0 1\n",
       "#MCell 4.20\n#GAME Generations\n#RULE 345/2/30\n#BOARD 9x8\n#WRAP 1\n#D a\n#L 2A.B$aA\n",
       "xp30_w33z8kqrqk8zzzx33", "http://a/object/xs8_33y133/b3s23", "3,99999,99999,0,0z0"});
  for (const BuiltInPattern& each : built_in_patterns()) texts.emplace_back(each.rle);
  return texts;
}

void sandbox(const std::string& input) {
  const SavedSandbox saved = read_sandbox({"sandbox", input});
  // A file may ask for any amount of stepping and drawing.
  constexpr std::uint64_t kMostGenerations = 64;
  const bool has_large_numbers =
      has_digits_in_a_row(input, 4) || input.find('^') != std::string::npos;
  if (has_large_numbers || saved.last - saved.start.generation() > kMostGenerations) return;
  static_cast<void>(open_pattern_or_sandbox({"sandbox", input}));
}

void rule(const std::string& input) {
  const RuleText text = parse_rule(input);
  const Grid grid = text.grid.value_or(Grid{{3, 4}});
  const RuleText again = read_back([&] {
    return parse_rule(rule_with_grid(
        {grid.size, text.colors.value_or(1), {text.rule, grid.edges, grid.topology}}));
  });
  require(again.rule == text.rule && again.grid == grid, "a written rule differs");
}

void rule_table(const std::string& input) {
  const Rule rule = read_rule_table({"table", input}, "Fuzzed");
  const Rule again = read_back([&] {
    return read_rule_table({"again", rule.table->source}, "Fuzzed");
  });
  require(again == rule, "a table's source gives another");
  std::array<std::uint8_t, 9> cells{};
  for (std::size_t at = 0; at < input.size(); ++at) {
    cells[at % cells.size()] = static_cast<std::uint8_t>(input[at]) % rule.states;
    std::uint8_t next = 0;
    rule.table->step(&cells[4], 3, {1, 1}, &next);
    require(next < rule.states, "a table gives a state that it does not have");
  }
}

Texts rule_tables() {
  return {
      "@RULE A\nwords\n@TABLE\nn_states:4\nneighborhood:vonNeumann\nsymmetries:rotate4\n"
      "var a={1,2}\nvar b={a,3}\n0,a,b,a,0,a # c\nb,1,0,0,0,b\n"
      "@COLORS\n0 0 9 255 0 0\n1 2 3 4\n@NAMES\n1 one\n@ICONS\ncircles\n",
      "n_states:3\nneighborhood:hexagonal\nsymmetries:permute\n01200002\n",
      "num_states=2\nnum_neighbors=4\nnum_nodes=6\n1 0 1\n1 1 0\n2 0 1\n3 2 2\n4 3 3\n5 4 4\n"};
}

void moves(const std::string& input) {
  Settings settings;
  settings.size = {6, 6};
  settings.seed = input.size() % 4;
  settings.players = 2 + static_cast<int>(input.size() % 3);
  settings.swap_rule = settings.players == 2;
  Game game(settings);
  for (const std::string_view text : split(input, ";")) {
    const Turn turn = parse_turn(text);
    require(read_back([&] { return parse_turn(to_string(turn)); }) == turn,
            "a written turn differs");
    const Board before = game.position().read(game.position().bounds());
    if (game.play(turn))
      require(game.position().read(before.bounds()) == before, "a foul changed the board");
  }
}

void gestures(const std::string& input) {
  if (input.find('.') != std::string::npos) throw BadInput("it may name a file");
  Settings settings = preset("grand");
  settings.size = {48, 40};
  settings.density = 0.3;
  Game game(settings);
  const Board before = game.position().read(game.position().bounds());
  const Turn turn = parse_gestures(game, input);
  require(game.position().read(before.bounds()) == before, "reading a turn changed the board");
  if (turn.actions.size() > split(input, "+").size())
    require(!game.play(turn), "a gesture gave an illegal turn");
}

void game_record(const std::string& input) {
  const Record record = read_record({"record", input});
  // Sound, but slow.
  if (record.settings.size.cells() * static_cast<double>(record.settings.generations_per_turn) >
      1e4)
    return;
  const Game game = replay(record);
  const Game again = read_back([&] {
    return replay(read_record(
        {"again", written([&](const Sink& sink) { write_record(record_of(game), sink); })}));
  });
  require(again.standing() == game.standing(), "a saved game differs");
  const std::string ios = to_ios_string(game);
  const Game shared = read_back([&] { return replay(read_record({"ios", ios})); });
  require(shared.standing().checksum == game.standing().checksum, "an iOS string differs");
}

void bot(const std::string& input) {
  ai::RiddlesBot bot({.nodes = 100});
  for (const std::string_view line : split(input, "\n")) {
    if (const auto move = bot.hear(line).move) read_back([&] { return parse_turn(*move); });
  }
}

Texts bot_sessions() {
  const auto session = [](int width, int height, const std::string& field) {
    return fmt::format(
        "settings timebank 1000\nsettings time_per_move 10\nsettings max_rounds 9\n"
        "settings your_botid 1\nsettings field_width {}\nsettings field_height {}\n"
        "update game round 2\nupdate game field {}\naction move 500\n",
        width, height, field);
  };
  std::string long_field = "0,0,0";
  for (int cell = 3; cell < 34; ++cell) long_field += cell < 30 ? ",." : ",1";
  return {session(4, 2, "0,0,.,1,0,0,1,1"), session(34, 1, long_field)};
}

/// As the run of the sample would read it.
void checkpoint(const std::string& input) {
  if (input.starts_with("GOLAD checkpoint 3")) {
    Universe plane({Tree(1), kLife});
    static_cast<void>(restore_checkpoint(as_file(input), {0xcff3b57b3a29d382, {}}, plane));
    return plane.advance(1);
  }
  Universe universe({Board({70, 41}, 3), {kLife, Edges::Wrap}}, {cpu_loader(1)});
  static_cast<void>(restore_checkpoint(as_file(input), {0x7100a0bc88c7320b, {}}, universe));
  universe.advance(1);
}

void study_journal(const std::string& input) {
  const std::vector findings = study::read_journal({"study", input});
  const std::string text = written([&](const Sink& sink) { study::write_journal(findings, sink); });
  require(read_back([&] {
            return study::read_journal({"again", text});
          }) == findings,
          "a saved study differs");
  for (const auto write : {study::write_table, study::write_csv, study::write_plot}) {
    require(
        written([&](const Sink& sink) { write(findings, sink); }).find("nan") == std::string::npos,
        "a report has no number");
  }
}

void bench_results(const std::string& input) {
  const std::vector all = commands::read_bench_results({"results", input});
  const std::vector again = read_back([&] {
    return commands::read_bench_results({"again", commands::json_text(commands::document_of(all))});
  });
  require(merged(again).measurements.size() == merged(all).measurements.size(),
          "saved results differ");
  const std::string page = report_page(all);
  require(page.find("<script") == std::string::npos, "somebody's text became markup");
  require(page.find("='nan") == std::string::npos && page.find("='-nan") == std::string::npos,
          "a chart has no number");
}

void weights(const std::string& input) {
  const ai::Weights weights = ai::read_weights({"weights", input});
  read_back([&] {
    return ai::read_weights(
        {"again", written([&](const Sink& sink) { write_weights(weights, sink); })});
  });
}

void network(const std::string& input) {
  const std::shared_ptr read = ai::read_network({"network", input});
  read_back([&] {
    return ai::read_network(
        {"again", written([&](const Sink& sink) { write_network(*read, sink); })});
  });
}

void player_progress(const std::string& input) {
  const rating::PlayerProgress progress = rating::read_progress({"progress", input});
  for (const rating::Discipline discipline : rating::kDisciplines) {
    if (!std::isfinite(rating::RatingHistory(progress, discipline).rating.value)) std::abort();
  }
  read_back([&] {
    return rating::read_progress(
        {"again", written([&](const Sink& sink) { write_progress(progress, sink); })});
  });
}

void puzzle_set(const std::string& input) {
  const std::vector puzzles = puzzle::read_puzzles({"puzzles", input});
  for (const puzzle::Puzzle& each : puzzles) check_solution(each);
  read_back([&] {
    return puzzle::read_puzzles(
        {"again", written([&](const Sink& sink) { puzzle::write_puzzles(puzzles, sink); })});
  });
}

/// It mends the checksum, which would otherwise hide all that lies behind it.
void solver_table(const std::string& input) {
  const std::string body = input.substr(0, std::max<std::size_t>(input.size(), 16) - 16);
  const solver::GameOf game{solver::ThirtyOne()};
  const solver::Resources resources{.threads = 1};
  try {
    const solver::PackedTable table(
        as_file(fmt::format("{}{:016x}", body, XXH3_64bits(body.data(), body.size()))),
        game.name() + "; from 0; table", resources);
    static_cast<void>(table.find(7));
    static_cast<void>(table.unpacked(game, resources));
  } catch (const solver::UnfitTable& fault) {
    throw BadInput(fault.what());
  }
}

void solver_position(const std::string& input) {
  if (input.starts_with('A')) return static_cast<void>(solver::parse_position(input));
  using namespace solver::dobutsu;
  const Variant variant = input.size() % 2 == 0 ? Variant::Dobutsu : Variant::TwelveJanggi;
  static_cast<void>(essence_of_move(input));
  const auto position = parse_position(input, variant);
  const solver::GameOf game(Rules(variant, position));
  for (const solver::Choice& choice : game.choices(game.node_of(position))) {
    if (choice.next.is_open()) require(choice.next.key < *game.key_count(), "a key is too large");
  }
}

std::vector<Target> every_target() {
  std::vector<Target> all{
      {"pattern", pattern, patterns},
      {"sandbox", sandbox, [] { return samples(".sandbox"); }},
      {"rule", rule,
       [] {
         return Texts{"B36/S23:T30,20",  "23/3:P9",  "Day & Night",
                      "GOLAD3-B3-S23",   "QuadLife", "B2-a3ce/S12/5",
                      "34/2H",           "g3b2s",    "MAPFgFoF2gXgH5oF4B+gH4A6A==/4",
                      "GOLAD2-MAP-_AAAg"};
       }},
      {"rule-table", rule_table, rule_tables},
      {"moves", moves,
       [] {
         return Texts{"pass;swap;kill 3,4 + birth 1,1 2,2 3,3", "pass;resign red;timeout;draw"};
       }},
      {"gestures", gestures,
       [] {
         return Texts{"stamp glider 20,15 right flip-x + sweep 30,30 3", "sweep (9,9) 40",
                      "strike 9,9 3"};
       }},
      {"record", game_record, [] { return samples("game-"); }},
      {"ios", game_record,
       [] {
         return Texts{"B3/S23,5,99999,99999,0,0I1E0c2U0,DAA,E",
                      "5,60,5,7,0I1E0c2U0,CCB,AEC,BED,E+5800+6000,E,G"};
       }},
      {"bot", bot, bot_sessions},
      {"link", link, links},
      {"requests", requests, sessions_of_requests},
      {"replies", replies, sessions_of_replies},
      {"checkpoint", checkpoint, [] { return samples(".checkpoint"); }},
      {"study", study_journal, [] { return samples(".study"); }},
      {"results", bench_results,
       [] {
         return samples("bench-",
                        {R"([{"width":9,"height":8,"rule":"B3/S23","edges":"none","colors":1,)"
                         R"("backend":"cuda","device":"<script>","seconds":2,"generations":7}])"});
       }},
      {"network", network, [] { return samples(".network"); }},
      {"weights", weights, [] { return samples(".weights"); }},
      {"progress", player_progress, [] { return samples(".progress"); }},
      {"puzzles", puzzle_set, [] { return samples(".puzzles"); }},
      {"table", solver_table, [] { return samples("thirty-one"); }},
      {"position", solver_position,
       [] {
         return Texts{"gle/.c./.C./ELG - first", "1k1/3/1P1/1K1 Gm second", "AA../..BB blue"};
       }},
  };
  for (const Target& target : preference_targets()) all.push_back(target);
  return all;
}

}  // namespace

std::span<const Target> targets() {
  static const std::vector all = every_target();
  return all;
}

}  // namespace golad::fuzz
