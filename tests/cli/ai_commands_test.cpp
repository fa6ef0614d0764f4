#include <algorithm>
#include <csignal>

#include "core/board/soup.h"
#include "core/game/setup/presets.h"
#include "core/game/setup/scaling.h"
#include "core/io/text.h"
#include "tests/cli/with_input.h"
#include "tests/support/games.h"
#include "tests/support/system.h"

namespace golad {
namespace {

TEST(Bot, AnswersEachPositionOfARecordedMatchLegally) {
  if (!has_test_data()) GTEST_SKIP() << kNoTestData;
  const auto plies = read_test_data("riddles-match.txt");
  std::string input = "settings player_names player0,player1\r\nsettings your_botid 1\n";
  std::vector<Settings> starts;
  for (std::size_t ply = 1; ply < plies.size(); ply += 2) {
    Board board({18, 16}, 2);
    input += "update game field ";
    for (int at = 0; at < 18 * 16; ++at) {
      const char mark = plies[ply][0][at];
      input += {mark, at + 1 < 18 * 16 ? ',' : '\n'};
      // The bot's cells become red, so that the game has it move first.
      if (mark != '.') board.set({at % 18, at / 18}, mark == '1' ? Cell::Red : Cell::Blue);
    }
    input += "update player0 move pass\naction move 10000\n";
    starts.emplace_back(preset("riddles")).start_from(board);
  }
  const Outcome outcome = with_input(input, {"bot", "--nodes", "3000"});
  EXPECT_EQ(outcome.err, "");
  const std::vector moves = split(outcome.out, "\n");
  ASSERT_EQ(moves.size(), starts.size());
  for (std::size_t at = 0; at < moves.size(); ++at) {
    EXPECT_FALSE(Game(starts[at]).play(parse_turn(moves[at]))) << moves[at];
  }
}

TEST(Bot, ComplainsOfMalformedLinesAndPlaysOn) {
  const Outcome outcome = with_input(
      "\uFEFFaction move 100\nsettings field_width 7\nsettings field_height 3\nsettings "
      "field_width -1\n"
      "update game field 0,1\nsettings your_botid\nsome other line\n\nupdate game round x\n"
      "update game field 0,0,.,.,.,1,.,0,0,.,.,.,1,.,.,.,.,.,.,1,.\naction move 1000",
      {"bot", "--weights", GOLAD_SAMPLES "/evaluation-v1.weights"});
  EXPECT_EQ(outcome.status, 0);
  for (const char* place : {"line 1: action move", "line 4: field_width", "line 5: field: 2 cells",
                            "line 6: your_botid", "line 9: round"}) {
    EXPECT_TRUE(mentions(outcome.err, place));
  }
  EXPECT_EQ(std::ranges::count(outcome.err, '\n'), 5);
  Game game(settings_on("AA...B./AA...B./.....B.", "riddles"));
  ASSERT_TRUE(outcome.out.starts_with("pass\n"));
  play(game, trimmed(outcome.out.substr(5, outcome.out.size() - 6)));
  EXPECT_EQ(game.standing().result, Result{Cell::Red});
}

TEST(Bot, PlaysWithANetworkThatTrainHasSaved) {
  const TempFolder folder;
  const std::string file = folder / "my.network";
  const Outcome trained =
      run_program(golad_with({"train", "--network", "--rounds", "1", "--games", "2", "-o", file}));
  ASSERT_EQ(trained.status, 0);
  EXPECT_EQ(trained.out, "");
  EXPECT_TRUE(mentions(with_input("", {"bot", "--weights", file}).err, "--network"));
  std::string input;
  for (std::uint64_t seed = 1; seed <= 4; ++seed) {
    const Board board = make_soup({18, 16}, 2, {0.3, seed});
    input += "update game field ";
    for (int at = 0; at < 18 * 16; ++at)
      input += {".01"[index_of(board.at({at % 18, at / 18}))], ','};
    input += "\naction move 1000\n";
  }
  const Outcome own = with_input(input, {"bot", "--nodes", "1", "--network", file});
  EXPECT_EQ(own.err, "");
  EXPECT_EQ(split(own.out, "\n").size(), 4);
  EXPECT_NE(own.out, with_input(input, {"bot", "--nodes", "1"}).out);
}

TEST(Play, TheAiTakesItsSeatsAndTheRecordKeepsThem) {
  const TempFolder folder;
  const std::string file = folder / "game.golad";
  const Outcome first = with_input(
      "pass\nundo\nhint\npass\nreview\n",
      {"play", "--preset", "riddles", "--seats", "human,greedy", "--nodes", "2000", "-o", file});
  EXPECT_TRUE(mentions(first.out, "Blue plays "));
  EXPECT_TRUE(mentions(first.out, "The AI would play "));
  const Record record = read_record(TextReader(file));
  EXPECT_EQ(record.turns.size(), 2);
  EXPECT_EQ(record.settings.ai[1], Level::Greedy);
  EXPECT_TRUE(mentions(run_program(golad_with({"play", file, "--moves", "pass", "--json"})).out,
                       "\"turns\":4,"));
  EXPECT_TRUE(
      mentions(run_program(golad_with({"play", file, "--seats", "beginner,skilled", "--json"})).out,
               "\"result\":\"blue\""));
}

TEST(Play, KeepsAnotherGameUnderANewNameBeforeItTakesItsPlace) {
  const TempFolder folder;
  const std::string file = folder / "my.golad";
  const auto play = [&](const Arguments& more) {
    return run_program(golad_with(Arguments{"play", "-o", file} + more)).err;
  };
  EXPECT_EQ(play({"--moves", "pass"}), "");
  // The same game, only longer.
  EXPECT_EQ(play({"--moves", "pass; pass"}), "");
  EXPECT_EQ(play({file, "--moves", "pass"}), "");
  const std::string first = read_file(file);
  EXPECT_TRUE(mentions(play({"--json"}), "my-1.golad"));
  EXPECT_EQ(read_record(TextReader(file)).turns.size(), 0);

  const std::string damaged = first.substr(0, first.size() - 9);
  folder.write("my.golad", damaged);
  EXPECT_TRUE(mentions(with_input("pass\npass\n", {"play", "-o", file}).err, "my-2.golad"));
  const std::string third = read_file(file);
  EXPECT_TRUE(
      mentions(with_input("save " + file + "\npass\nundo\nsave " + file + '\n', {"play"}).err,
               "my-3.golad"));
  EXPECT_EQ(read_file(folder / "my-1.golad"), first);
  EXPECT_EQ(read_file(folder / "my-2.golad"), damaged);
  EXPECT_EQ(read_file(folder / "my-3.golad"), third);
  EXPECT_EQ(folder.file_count(), 4);
}

TEST(Play, DealsPeopleAnEvenStartUnlessTheyNameAnother) {
  const auto settings_of = [](const Arguments& more) {
    const TempFolder folder;
    with_input("", Arguments{"play", "-o", folder / "a.golad"} + more);
    return read_record(TextReader(folder / "a.golad")).settings;
  };
  for (const Arguments& more : {Arguments{}, {"--size", "6", "--seats", "human,greedy"}})
    EXPECT_EQ(settings_of(more).start, StartKind::Even);
  for (const Arguments& more : {Arguments{"--preset", "ios"},
                                {"--seed", "4"},
                                {"--start", "mirrored"},
                                {"--size", "33"},
                                {"--json"},
                                {"--moves", "pass"}})
    EXPECT_EQ(settings_of(more).start, StartKind::Mirrored) << more[0];
  EXPECT_EQ(settings_of({"--preset", "grand", "--json"}).komi_of(Cell::Blue), 200);
}

TEST(Play, LookingBackOrStartingAnewLosesNoTurns) {
  const TempFolder folder;
  const std::string file = folder / "game.golad";
  run_program(golad_with({"play", "--preset", "riddles", "--seats", "greedy,human", "--nodes",
                          "100", "--moves", "pass", "-o", file}));
  const std::string saved = read_file(file);
  ASSERT_EQ(read_record(TextReader(file)).turns.size(), 3);
  EXPECT_TRUE(mentions(with_input("undo\nundo\npass\n", {"play", file, "-o", file}).out,
                       "This turn is the AI's"));
  EXPECT_EQ(read_file(file), saved);
  EXPECT_TRUE(mentions(with_input("quit\n", {"play", "-o", file}).err, "this is a new game"));
  EXPECT_EQ(read_file(file), saved);
}

TEST(Play, ConquestTakesStampsAndSavesPlainActions) {
  const TempFolder folder;
  const Outcome outcome = with_input(
      "stamps\ntargets\ntry strike 100,100 5\nhint\nstamp seed 100,100\nlook 100,100\nmap\n",
      {"play", "--preset", "conquest", "--size", "200", "--seats", "human,greedy", "--nodes",
       "5000", "--output", folder / "game.golad"});
  EXPECT_EQ(outcome.err, "");
  for (const char* part :
       {"seed  ", "The best is first", "The strike at 100,100 takes", "only a try",
        "The AI would play", "Blue plays 5 actions at", "% of the board", "Turn 3 of"}) {
    EXPECT_TRUE(mentions(outcome.out, part));
  }
  const Record record = read_record(TextReader(folder / "game.golad"));
  ASSERT_EQ(record.turns.size(), 2);
  EXPECT_NEAR(record.turns[0].actions.at(4).target.x, 100, 3);
}

TEST(Play, FitsTheTurnsToALargeBoardOrWarnsThatItWillNotEnd) {
  const TempFolder folder;
  const auto settings_with = [&](const std::string& name, const std::string& option,
                                 const std::string& value) {
    const Outcome outcome =
        with_input("pass\n", {"play", "--size", "64", option, value, "-o", folder / name});
    EXPECT_FALSE(mentions(outcome.err, "unlikely to end"));
    return read_record(TextReader(folder / name)).settings;
  };
  Settings custom = preset("ios");
  custom.size = {64, 64};
  scale_turns(custom);
  EXPECT_EQ(settings_with("a.golad", "--seed", "1"), custom);
  custom.actions_per_turn = 2;
  custom.seed = settings_with("b.golad", "--actions-per-turn", "2").seed;
  EXPECT_EQ(read_record(TextReader(folder / "b.golad")).settings, custom);
  EXPECT_EQ(settings_with("c.golad", "--moves", "pass").actions_per_turn, 1);
  EXPECT_TRUE(mentions(with_input("", {"play", "--size", "200", "--preset", "ios"}).err,
                       "unlikely to end"));
  EXPECT_TRUE(mentions(with_input("", {"play", "--size", "200", "--round-limit", "0"}).err,
                       "unlikely to end"));
  EXPECT_EQ(with_input("", {"play", "--size", "200", "--round-limit", "9"}).err, "");
}

TEST(Play, AClosedTerminalStopsTheAiAndSavesTheGame) {
  const TempFolder folder;
  const std::string file = folder / "game.golad";
  Process game(Arguments{"sh", "-c", R"(exec env --default-signal=HUP "$@" < "$0")",
                         folder.write("input", "pass\n")} +
               golad_with({"play", "--preset", "riddles", "--seats", "human,master", "--nodes",
                           "1000000000000", "-o", file}));
  ASSERT_TRUE(eventually([&] { return game.out().find("Turn 2") != std::string::npos; }));
  game.signal(SIGHUP);
  EXPECT_EQ(game.wait().status, 130);
  EXPECT_EQ(read_record(TextReader(file)).turns.size(), 1);
}

TEST(Play, TheAiStopsThinkingOnceItHasSeenEveryEnding) {
  const Outcome outcome =
      run_program(golad_with({"play", "--size", "6", "--round-limit", "1", "--seats",
                              "master,master", "--nodes", "1000000000000", "--json"}));
  EXPECT_TRUE(mentions(outcome.out, "\"turns\":2,"));
}

TEST(StudyCommand, TwoStudiesCanShareAFile) {
  const TempFolder folder;
  const std::string file = folder / "my.study";
  const Arguments study{"study",     "--size", "6x6",      "--level", "greedy",
                        "--threads", "1",      "--resume", file};
  Process endless(golad_with(study + Arguments{"--games", "10000000"}));
  ASSERT_TRUE(eventually([&] { return !endless.err().empty(); }));
  run_program(golad_with(study + Arguments{"--games", "2", "--seed", "7"}));
  endless.signal(SIGINT);
  EXPECT_EQ(endless.wait().status, 130);
  const std::string table = run_program(golad_with({"study", "--show", file})).out;
  EXPECT_TRUE(mentions(table, "greedy, 100,000 nodes, seed 1"));
  EXPECT_TRUE(mentions(table, "greedy, 100,000 nodes, seed 7"));
}

TEST(StudyCommand, ResumesAfterAnInterruption) {
  const TempFolder folder;
  const std::string file = folder / "my.study";
  const Arguments grid{"study", "--size", "6x6,7x7", "--level", "greedy", "--json"};
  const Arguments few{"--games", "10"};
  const Outcome whole = run_program(golad_with(grid + few));
  EXPECT_TRUE(mentions(whole.out, "\"width\":7,"));
  run_program(golad_with(grid + Arguments{"--games", "3", "--resume", file}));
  EXPECT_EQ(run_program(golad_with(grid + few + Arguments{"--resume", file})).out, whole.out);

  const std::string before = read_file(file);
  Process endless(golad_with(grid + Arguments{"--games", "10000000", "--resume", file}));
  ASSERT_TRUE(eventually([&] { return !endless.err().empty(); }));
  endless.signal(SIGINT);
  EXPECT_EQ(endless.wait().status, 130);
  EXPECT_NE(read_file(file), before);

  const Outcome shown = run_program(
      golad_with({"study", "--show", file, "--csv", folder / "a.csv", "--plot", folder / "a.svg"}));
  EXPECT_TRUE(mentions(shown.out, "ios 7x7 B3/S23 bank"));
  EXPECT_TRUE(
      mentions(read_file(folder / "a.csv"), "\nios,7x7,B3/S23,bank,off,greedy,,,100000,1,10,"));
  EXPECT_TRUE(mentions(read_file(folder / "a.svg"), "<circle"));
}

TEST(AiCommands, RefuseBadInputInOneLine) {
  const TempFolder folder;
  const std::string other = folder.write("notes.txt", "my notes\n");
  for (const auto& [arguments, cause] : std::initializer_list<std::pair<Arguments, const char*>>{
           {{"bot", "--level", "best"}, "--level"},
           {{"bot", "--weights", other}, "notes.txt:1"},
           {{"play", "--seats", "human,human,master", "--json"}, "only 2 players"},
           {{"play", "--players", "3", "--swap", "on", "--json"}, "two players"},
           {{"study", "--size", "1x1"}, "too empty"},
           {{"study", "--rule", "B3/S23:T8,8"}, "suffix"},
           {{"study", "--show", other, "--seed", "2"}, "whole file"},
           {{"study", "--resume", other}, "notes.txt:1"},
           {{"study", "--show", other, "--csv", other}, "named twice"},
           {{"bot", "--network", other}, "notes.txt:1"},
           {{"train", "--network", "--preset", "grand"}, "ios, web and riddles"},
           {{"train", "--network", "--games", "5000"}, "more rounds"},
           {{"train", "--preset", "grand"}, "32x32"}}) {
    const Outcome outcome = with_input("", arguments);
    EXPECT_EQ(outcome.status, 2) << outcome.err;
    EXPECT_TRUE(mentions(outcome.err, cause));
    EXPECT_EQ(std::ranges::count(outcome.err, '\n'), 1) << outcome.err;
  }
  EXPECT_EQ(read_file(other), "my notes\n");
}

}  // namespace
}  // namespace golad
