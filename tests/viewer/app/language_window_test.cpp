#include <csignal>
#include <set>

#include "core/io/text.h"
#include "tests/support/boards.h"
#include "tests/viewer/desktop.h"
#include "tests/viewer/english_words.h"

namespace golad {
namespace {

/// The real window, on a desktop whose language is Korean.
class KoreanWindow : public Desktop {
 protected:
  void SetUp() override {
    if (!is_installed("fc-list") || run_program({"fc-list", ":lang=ko"}).out.empty())
      GTEST_SKIP() << "needs a Korean font, such as fonts-nanum";
    environment = {"LANGUAGE=", "LC_ALL=", "LC_MESSAGES=ko_KR.UTF-8"};
    std::filesystem::create_directory(folder / "golad");
    static_cast<void>(folder.write("golad/settings", "GOLAD settings 4\nanimate off\n"));
    Desktop::SetUp();
  }

  void resize(Size size) const {
    xdotool({"getwindowfocus", "windowsize", "--sync", std::to_string(size.width),
             std::to_string(size.height)});
    pause_between_presses();
  }

  /// All that shows or is told, once a control of this name does.
  [[nodiscard]] std::string texts_with(std::string_view control) const {
    static_cast<void>(place_of(control));
    return read_file(folder / "layout-texts");
  }

  /// Adds the texts that are English or cut to `faults`.
  void look_at(std::string_view control) {
    const std::string texts = texts_with(control);
    for (const std::string_view line : split(texts, "\n")) {
      if (!seen.emplace(line).second) continue;
      const std::string word = english_word_in(line.substr(line.find(' ') + 1));
      if (line.starts_with("cut") || !word.empty()) faults += std::string(line) + '\n';
    }
  }

  void wait_for_end_of(std::string_view control) const {
    ASSERT_TRUE(eventually([&] { return !shows(control); })) << control;
  }

  /// Looks before each step, which is a control to click, or a key after a '!'.
  void tour(std::initializer_list<std::string> steps) {
    for (const std::string& step : steps) {
      if (step.starts_with('!')) {
        xdotool({"key", step.substr(1)});
        continue;
      }
      look_at(step);
      click(step);
      // The controls behind a dialog are listed too, but take no click until it has gone.
      if (step == "Cancel" || step == "Close") wait_for_end_of(step);
    }
  }

  std::set<std::string, std::less<>> seen;
  std::string faults;
};

class KoreanTour : public KoreanWindow, public testing::WithParamInterface<Size> {
 protected:
  void begin(const Arguments& arguments) {
    start(arguments);
    if (is_phone()) resize(GetParam());
  }
  [[nodiscard]] static bool is_phone() { return GetParam().width < 600; }
  void TearDown() override { EXPECT_EQ(faults, ""); }
};

TEST_P(KoreanTour, OfTheDialogsFindsNothingEnglishOrCut) {
  begin({});
  tour({"Play the AI", "Conquest", "Cancel", "Rating", "Close", "Play a friend", "Cancel",
        "Join a game", "Cancel", "CPU against GPU", "Back", "Custom game", "Grand", "Back",
        "Puzzles", "Today's puzzle", "Home", "Tutorial"});
  look_at("Pass and bank");
}

TEST_P(KoreanTour, OfGamesFindsNothingEnglishOrCut) {
  begin({});
  tour({"Two players", "Pass and bank", "!F1", "Close"});
  if (is_phone()) tour({"More…"});
  tour({"Resign"});
  look_at("Cancel");
  tour({"!Return"});
  look_at("Rematch");
  tour({"Home", "Library…", "Delete", "Cancel", "Close", "Play the AI",
        is_phone() ? "64²" : "64 × 64", "Play"});
  look_at("Strike it");
}

TEST_P(KoreanTour, OfTheSandboxFindsNothingEnglishOrCut) {
  begin({"view", "--pattern", "r-pentomino"});
  // What it settles into is longer than a phone is wide.
  ASSERT_TRUE(eventually([&] { return mentions(texts_with("Run"), "fits 1,103세대에 안정되어"); }));
  is_phone() ? tour({"Panel", "Menu", "File"}) : tour({"File menu"});
  look_at("New board");
  is_phone() ? tour({"!Escape"})
             : tour({"Save a film…", "Size of the film", "!Escape", "By time", "Cancel"});
  wait_for_end_of("New board");
  tour({"Board", "Patterns", "Backends", "Examine", "Take a census", "Draw", "!F1", "Close",
        "!ctrl+g", "Cancel", "Rule", "Wider"});
  look_at("Shape");
}

INSTANTIATE_TEST_SUITE_P(, KoreanTour, testing::Values(Size{1280, 800}, Size{360, 560}),
                         [](const auto& each) { return to_string(each.param); });

TEST_F(KoreanWindow, WouldNoticeEnglishAndCutTexts) {
  start({"view", folder.write("A file whose name is far too long for a phone's list of tabs.rle",
                              "2o$2o!")});
  resize({360, 560});
  xdotool({"key", "o"});
  static_cast<void>(place_of("Tabs"));
  xdotool({"key", "braceleft"});
  ASSERT_TRUE(eventually([&] { return mentions(texts_with("Tabs"), "1 / 2: A file"); }));
  look_at("Tabs");
  EXPECT_TRUE(mentions(faults, "fits 샌드박스: A file whose name"));
  EXPECT_TRUE(mentions(faults, "cut 1 / 2: A file whose name"));
}

TEST_F(KoreanWindow, ChangesItsLanguageAtOnceAndRemembersThat) {
  start({});
  EXPECT_TRUE(mentions(texts_with("Tutorial"), "fits 튜토리얼\n"));
  click("Language");
  EXPECT_TRUE(mentions(texts_with("ko"), "fits 한국어 (AI 모델 번역)\n"));
  click("en");
  EXPECT_TRUE(eventually([&] { return mentions(texts_with("Tutorial"), "fits Tutorial\n"); }));
  ASSERT_TRUE(
      eventually([&] { return mentions(read_file(folder / "golad/settings"), "language en\n"); }));
  end(SIGTERM);
  start({});
  EXPECT_TRUE(mentions(texts_with("Tutorial"), "fits Tutorial\n"));
}

TEST_F(KoreanWindow, StaysInEnglishWithoutAFontAndSaysWhy) {
  environment.push_back("FONTCONFIG_FILE=" + folder.write("fonts.conf", "<fontconfig/>"));
  start({});
  EXPECT_TRUE(mentions(texts_with("Tutorial"), "since no font for Korean is installed"));
  click("Language");
  const std::string texts = texts_with("ko");
  EXPECT_TRUE(mentions(texts, "fits Korean (no font is installed)\n"));
  EXPECT_TRUE(mentions(texts, "fits Tutorial\n"));
}

}  // namespace

}  // namespace golad
