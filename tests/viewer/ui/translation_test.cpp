#include "viewer/ui/state/translation.h"

#include "commands/bench/results_json.h"
#include "commands/bench/verdict.h"
#include "core/formats/built_in_patterns.h"
#include "core/game/setup/presets.h"
#include "tests/viewer/english_words.h"
#include "tests/viewer/with_app.h"
#include "viewer/app/state/command_table.h"
#include "viewer/game/state/puzzle_session.h"
#include "viewer/game/state/tutorial.h"

namespace golad::viewer {
namespace {

TEST(Languages, AreChosenByTheFirstTagThatHasOne) {
  EXPECT_EQ(language_for({"ko_KR.UTF-8"}).code(), "ko");
  EXPECT_EQ(language_for({"tlh", "KO-kr", "en"}).code(), "ko");
  EXPECT_EQ(language_for({"en-GB", "ko"}).code(), "en");
  EXPECT_EQ(language_for({"kok_IN", "C.UTF-8", ""}).code(), "en");
  EXPECT_EQ(language_for({"ko"}).title(), "한국어 (AI 모델 번역)");
  EXPECT_EQ(language_for({}).title(), "English");
}

TEST(Languages, AreKeptInTheSettings) {
  Preferences chosen;
  read_preferences(TextReader(GOLAD_SAMPLES "/settings-5.txt"), chosen);
  EXPECT_EQ(chosen.language, "ko");
  for (const Preferences& each : {chosen, Preferences{}}) {
    std::string text;
    write_preferences(each, [&](std::string_view part) { text += part; });
    Preferences again{.language = "other"};
    read_preferences(TextReader("settings", text), again);
    EXPECT_EQ(again, each);
  }
}

Outcome check_catalogs(const Arguments& files) {
  return run_program(
      Arguments{"python3", "-B", GOLAD_SAMPLES "/../../scripts/catalogs", "--check"} + files);
}

TEST(Catalogs, TranslateEveryTextWithItsHoles) {
  if (!is_installed("python3")) GTEST_SKIP() << "needs python3";
  const Outcome outcome = check_catalogs({});
  EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.err
                               << "Run scripts/catalogs, and translate.";
}

TEST(Catalogs, FailTheirCheckForALostTextOrHole) {
  if (!is_installed("python3")) GTEST_SKIP() << "needs python3";
  std::string text = read_file(GOLAD_SAMPLES "/../../translations/ko.po");
  text.insert(text.find("msgid \"Tutorial\"") + 7, "Former ");
  text.erase(text.find("{0}", text.find("msgid \"Saved <text>\"")), 3);
  const TempFolder folder;
  const Outcome outcome = check_catalogs({folder.write("ko.po", text)});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.out, "ko.po: untranslated: Tutorial\nko.po: wrong holes: Saved <text>\n");
}

class InKorean : public WithApp {
 protected:
  void SetUp() override { set_language(language_for({"ko"})); }
  void TearDown() override { set_language(languages().front()); }

  static void expect_korean(const std::string& english) {
    const std::string korean = tr(english);
    EXPECT_EQ(english_word_in(korean), "") << english << "\n" << korean;
  }
};

TEST_F(InKorean, TextsKeepTheirValuesInAnyOrder) {
  EXPECT_EQ(tr("Draw"), "그리기");
  EXPECT_EQ(tr("Draw##result"), "무승부");
  EXPECT_EQ(tr_count(1200, "{} action left", "{} actions left"), "행동 1,200회 남음");
  EXPECT_EQ(tr_message("Blue dies out in generation 1,024."), "1,024세대에 파랑이 전멸합니다.");
  EXPECT_EQ(tr_message(large_number(56.1e9)), "561억");
  EXPECT_EQ(tr_message("Solved. No catalog has this. Red wins."),
            "정답입니다. No catalog has this. 빨강 승리.");
  EXPECT_EQ(english_word_in(tr_message("Solved. No catalog has this.")), "catalog");

  set_language(languages().front());
  EXPECT_EQ(tr("Draw##result"), "Draw");
  EXPECT_EQ(tr_count(1, "{} action left", "{} actions left"), "1 action left");
}

TEST_F(InKorean, UsersTextIsNeitherTranslatedNorTakenForAFormat) {
  EXPECT_EQ(tr_message("Saved red {0} %s"), "저장했습니다: red {0} %s");
  EXPECT_EQ(tr_message("glider: it has no cells"), "glider: 셀이 없습니다");
  EXPECT_EQ(tr_message("Pass offers a draw."), "Pass 님이 무승부를 제안합니다.");
  EXPECT_EQ(tr_player("You v Open"), "나 대 Open");
  EXPECT_EQ(tr_title("Cancel"), "Cancel");
  EXPECT_EQ(tr("{} (edited)", "{} Cancel"), "{} Cancel (편집됨)");
  app->inbox().quote("Ann: Red wins");
  EXPECT_EQ(app->inbox().shown_message(), "Ann: Red wins");
  app->inbox().announce("Red wins");
  EXPECT_EQ(app->inbox().shown_message(), "빨강 승리");
}

TEST_F(InKorean, ANumberedLabelIsNoCount) {
  for (int number = 0; number < lesson_count(); ++number) {
    const std::string start = std::to_string(number + 1) + ". ";
    for (const char* end : {"", "  ·  done"}) {
      const std::string title = std::string(lesson_title(number)) + end;
      EXPECT_EQ(tr(start + title), start + tr(title));
      expect_korean(title);
    }
  }
  EXPECT_EQ(tr("2: Killing"), "2: 제거");
  EXPECT_EQ(tr("2, red"), "2, 빨강");
}

TEST_F(InKorean, PatternsAreFoundByTheirShownWordsAndTheirEnglish) {
  for (const char* words : {"글라이더 가장 작은", "Glider smallest"}) {
    app->patterns().search(words);
    ASSERT_GT(app->patterns().count(), 0) << words;
    EXPECT_EQ(app->patterns().look_at(0, kStandardPalette).title, "Glider");
  }
}

TEST_F(InKorean, APersonsNameStaysAsTyped) {
  EXPECT_EQ(tr_message("Red has joined."), "빨강 님이 들어왔습니다.");
  set_typed_names({"Expert", "Red"});
  EXPECT_EQ(tr_message("Red has joined."), "Red 님이 들어왔습니다.");
  EXPECT_EQ(tr_message("Expert has joined."), "Expert 님이 들어왔습니다.");
  LibraryCard card{.kind = LibraryCard::Kind::Online, .title = "You v Expert v Green"};
  EXPECT_EQ(tr_player(card.title, typed_names(card)), "나 대 Expert 대 초록");
  card.kind = LibraryCard::Kind::Game;
  EXPECT_EQ(tr_player(card.title, typed_names(card)), "나 대 고급 대 초록");
}

TEST_F(InKorean, TheClipboardIsNamedInItsErrors) {
  for (const char* text : {"x = 3, y = 3\n3o$z%!", "<html>"}) {
    app->open_clipboard(text);
    settle();
    EXPECT_TRUE(app->inbox().shown_message().starts_with("클립보드"))
        << app->inbox().shown_message();
    app->inbox().dismiss();
  }
}

TEST_F(InKorean, AServersEndlessListIsGivenUp) {
  std::string list;
  for (int item = 0; item < 300; ++item) list += "red and a, ";
  EXPECT_TRUE(tr_message(list + "unheard").ends_with("unheard"));
}

TEST_F(InKorean, EveryCommandHasItsWords) {
  for (const Screen screen : {Screen::Start, Screen::Game, Screen::Sandbox, Screen::Compare}) {
    for (const Menu& menu : menus_of(screen)) {
      for (const std::vector<CommandRow>& group : menu.groups) {
        for (const CommandRow& row : group) {
          for (const std::string_view words : split(row.words, "|"))
            expect_korean(std::string(words));
        }
      }
    }
  }
}

TEST_F(InKorean, BadFilesRulesAndGamesAreRefused) {
  for (const char* text :
       {"x = 3, y = 3\n3o$z%!", "x = 3, y = 3, rule = B9/S\no!", "x = 1, y = 1, rule = B2z/S\no!",
        "x = 1, y = 1, rule = B3/S23:Q4\no!", "x = 9, y = 1, rule = B3/S23:T4,4\n9o!", "<html>",
        "[M2]\n4 0 0 0 7\n", "GOLAD game 1\nsize 8\nplayers 9\nend\n", "GOLAD game 99\n",
        "GOLAD game 1\nsize 8\nturn kill 20,20\nend\n", "GOLAD game 1\nsize 8\n",
        "GOLAD sandbox 1\n| o!\n", "GOLAD progress 1\nwhat\n"}) {
    app->open_text("1", text);
    settle();
    ASSERT_TRUE(app->inbox().error()) << text;
    expect_korean(app->inbox().message());
    app->inbox().dismiss();
  }
}

TEST_F(InKorean, PatternsAreIdentified) {
  for (const char* id :
       {"glider", "pulsar", "eater", "diehard", "r-pentomino", "glider-gun", "color-wheel"}) {
    app->sandbox().open_pattern(built_in_pattern(id));
    settle();
    app->sandbox().analyzer().identify(std::nullopt);
    settle();
    const analysis::Identity* identity = app->sandbox().analyzer().identity_in({});
    ASSERT_NE(identity, nullptr) << id;
    expect_korean(summary_of(*identity));
    for (const auto& [name, value] : details_of(*identity)) {
      expect_korean(name);
      expect_korean(value);
    }
  }
}

TEST_F(InKorean, AGameIsToldAndReviewedButKeptInEnglish) {
  Settings settings = preset("ios");
  settings.ai = {Level::Beginner, Level::Beginner};
  settings.round_limit = 8;
  settings.seed = 3;
  app->start_game(settings);
  GameModel& model = app->game_model();
  wait_until([&] { return model.game().has_ended; });
  model.review();
  wait_until([&] { return model.ai_threads().review.has_value(); });
  const std::vector swings = model.ai_threads().review->swings;
  ASSERT_FALSE(swings.empty());
  for (const ai::Swing& swing : swings) {
    model.go_to(swing.turn);
    settle();
    for (const std::string& text : {ai::in_words(swing.faults), model.prompt(), model.narration()})
      expect_korean(text);
  }
  restart();
  const LibraryCard card = app->library().entries().at(0).card;
  EXPECT_EQ(card.title, "Beginner v Beginner");
  EXPECT_EQ(tr_player(card.title), "입문 대 입문");
  EXPECT_TRUE(mentions(card.status, " after "));
  expect_korean(card.status);
}

TEST_F(InKorean, PuzzlesAndLessonsAreSetAndJudged) {
  for (int number = 0; number < lesson_count(); ++number) expect_korean(lesson_heading(number));
  for (int number = 1; number <= 12; ++number) {
    const puzzle::Puzzle puzzle = puzzle::puzzle_numbered(number);
    expect_korean(goal_of(puzzle));
    for (const Turn& turn : {Turn{}, puzzle::hint(puzzle, {})})
      expect_korean(judge(puzzle, std::vector{turn}).remark);
  }
  for (const puzzle::Theme theme : puzzle::kThemes)
    expect_korean(
        fmt::format("The tactic is {}: {}", name_of(theme), lowercase(description_of(theme))));
}

TEST_F(InKorean, TheVerdictOnCpuAndGpuIsGiven) {
  const Verdict verdict = verdict_of(
      commands::read_bench_results(TextReader(GOLAD_SAMPLES "/bench-2.json")).at(0).comparison);
  expect_korean(verdict.headline);
  ASSERT_FALSE(verdict.reasons.empty());
  for (const auto& [name, text] : verdict.reasons) {
    expect_korean(name);
    expect_korean(text);
  }
}

}  // namespace

}  // namespace golad::viewer
