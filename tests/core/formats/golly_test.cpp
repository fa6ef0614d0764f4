// Golly as an outside oracle.

#include "core/base/random.h"
#include "core/formats/save.h"
#include "core/formats/writers.h"
#include "core/platform/atomic_file.h"
#include "core/rules/random_rule.h"
#include "core/stepping/cpu/cpu_stepper.h"
#include "core/stepping/stepper_trial.h"
#include "core/universe/universe.h"
#include "tests/support/boards.h"
#include "tests/support/system.h"

namespace golad {
namespace {

namespace fs = std::filesystem;

const fs::path kGollyPatterns = "/usr/share/golly/Patterns";

class Golly : public testing::Test {
 protected:
  void SetUp() override {
    if (!is_installed("bgolly")) GTEST_SKIP() << "bgolly is not installed";
    fs::copy(kGollyPatterns / "../Rules", folder.path(), fs::copy_options::none);
  }

  /// Has Golly step a file, and gives the name of the file with the result.
  std::string step(const std::string& path, std::uint64_t to_generation,
                   const std::string& algorithm) {
    std::string result = folder / "golly.rle";
    fs::remove(result);
    const Outcome golly = run_program({"bgolly", "-q", "-q", "-a", algorithm, "-s", folder / "",
                                       "-m", std::to_string(to_generation), "-o", result, path});
    EXPECT_EQ(golly.status, 0) << golly.out << golly.err;
    return result;
  }

  /// bgolly writes no position, so only the live cells can be compared.
  void expect_same_future(const std::string& path, const Pattern& world, std::uint64_t generations,
                          const std::string& algorithm) {
    BoardOptions options;
    options.edges = Edges::None;
    const OpenedPattern theirs = open_pattern(
        TextReader(step(path, world.generation().number() + generations, algorithm)), options);
    Universe ours(world);
    ours.advance(generations);
    const auto at_origin = [](const Tree& cells) {
      return cells.moved(Point{} - cells.live_bounds().corner());
    };
    EXPECT_EQ(ours.population(), theirs.population());
    EXPECT_EQ(at_origin(ours.cells().to_tree()).checksum(),
              at_origin(theirs.cells().to_tree()).checksum());
  }

  [[nodiscard]] const char* history_algorithm() const {
    // Golly 4 and later have the rule built in, and no file for it.
    return fs::exists(folder / "LifeHistory.rule") ? "RuleLoader" : "Super";
  }

  [[nodiscard]] const char* algorithm_for(const std::string& file, const Rule& rule) const {
    if (file.find("Larger-than-Life") != std::string::npos) return "Larger than Life";
    if (rule.table != nullptr) return without_marks(rule) ? history_algorithm() : "RuleLoader";
    if (rule.states > 2) return "Generations";
    return file.find(".mc") != std::string::npos ? "HashLife" : "QuickLife";
  }

  TempFolder folder;
};

TEST_F(Golly, StepsItsOwnPatternsAlike) {
  int compared = 0;
  for (const char* kind :
       {"Life", "Life-Like", "HashLife", "Generations", "Non-Totalistic", "Larger-than-Life",
        "Loops", "WireWorld", "Margolus", "Turmites", "Other-Rules"}) {
    for (const auto& entry : fs::recursive_directory_iterator(kGollyPatterns / kind)) {
      const fs::path& path = entry.path();
      if (!entry.is_regular_file() || path.extension() == ".zip" || path.extension() == ".lua")
        continue;
      SCOPED_TRACE(path);
      const Pattern world = open_pattern(TextReader(path));
      if (world.is_plane() && world.live_bounds().size().cells() > 5e7) continue;
      expect_same_future(path.string(), world, 101,
                         algorithm_for(path.string(), world.automaton().rule));
      ++compared;
    }
  }
  EXPECT_GT(compared, 220);
}

TEST_F(Golly, StepsOurBoardsAlikeThroughOurRuleFile) {
  int seed = 0;
  for (const char* text : {"Life", "HighLife", "B2/S", "B4678/S35678", "QuadLife", "B2-a/S12",
                           "B24/S34H", "B12/S23V", "MAPFgFoF2gXgH5oF4B+gH4A6A"}) {
    for (const int colors : {1, 2, 4}) {
      for (const Edges edges : {Edges::Dead, Edges::Wrap}) {
        const Rule rule = parse_rule(text).rule;
        ++seed;
        const Pattern world{make_soup_with_gray({61 + seed, 40 + seed / 2}, colors, seed),
                            {rule, edges}};
        SCOPED_TRACE(rule_with_grid({world.size(), colors, world.automaton()}));
        save_pattern(folder / "ours.rle", world);
        if (colors > 1) {
          write_file(folder / (golly_rule_name(rule, colors) + ".rule"),
                     [&](const Sink& sink) { write_golly_rule(rule, colors, sink); });
        }
        expect_same_future(folder / "ours.rle", world, 30, colors > 1 ? "RuleLoader" : "QuickLife");
      }
    }
  }
}

TEST_F(Golly, StepsRandomRulesOfEveryFamilyAlike) {
  Random random(1);
  for (int trial = 0; trial < 80; ++trial) {
    Rule rule = random_rule(random, 1);
    rule.birth = rule.birth.without(counts({0}, rule.neighborhood));
    SCOPED_TRACE(to_string(rule));
    const Pattern world{make_soup_with_gray({37, 30}, {1, rule.states}, trial),
                        {rule, Edges::Wrap}};
    // Golly 3.3 steps a macrocell wrongly under a rule that tells up from down.
    const std::string path =
        folder / (trial % 4 == 0 && rule.is_isotropic() ? "ours.mc" : "ours.rle");
    save_pattern(path, world);
    expect_same_future(path, world, 5, rule.states > 2 ? "Generations" : "HashLife");
  }
}

TEST_F(Golly, StepsB0AlikeOnEverySurface) {
  Random random(2);
  for (int trial = 0; trial < 48; ++trial) {
    Rule rule = random_rule(random, 2).plain();
    rule.birth = rule.birth.with(counts({0}, rule.neighborhood));
    const Pattern world{make_soup({23, 18}, 1, {0.4, random.bits()}),
                        {rule, static_cast<Edges>(trial % 3)},
                        Generation(trial / 3 % 2U)};
    SCOPED_TRACE(rule_with_grid({world.size(), 1, world.automaton()}));
    save_pattern(folder / "ours.rle", world);
    expect_same_future(folder / "ours.rle", world, random.between(1, 12), "QuickLife");
  }
}

TEST_F(Golly, StepsEverySurfaceAlike) {
  for (const std::string rule : {"B3/S23", "B2/S34H", "W30"}) {
    for (const char* suffix : {"T21+5,18", "T21,18-2", "K21*,18", "K21,18*", "K22*+1,18",
                               "K21,18*+1", "C21,18", "S21", "T0,18", "T21,0", "P0,19", "P21,0"}) {
      SCOPED_TRACE(rule + ':' + suffix);
      BoardOptions options;
      options.rule = parse_rule(rule + ':' + suffix);
      options.colors = 1;
      save_pattern(folder / "ours.rle", open_soup({0.35, 2}, {25, 25}, options));
      expect_same_future(folder / "ours.rle", open_pattern(TextReader(folder / "ours.rle")), 30,
                         "QuickLife");
    }
  }
}

TEST_F(Golly, StepsOurMacrocellsAlike) {
  for (const int colors : {1, 2, 4}) {
    for (const Edges edges : {Edges::Dead, Edges::Wrap}) {
      const Pattern world{make_soup_with_gray({61, 46}, colors, colors), {kLife, edges}};
      save_pattern(folder / "ours.mc", world);
      if (colors > 1) {
        write_file(folder / (golly_rule_name(kLife, colors) + ".rule"),
                   [&](const Sink& sink) { write_golly_rule(kLife, colors, sink); });
      }
      expect_same_future(folder / "ours.mc", world, 30, colors > 1 ? "RuleLoader" : "HashLife");
    }
  }
}

TEST_F(Golly, StepsHistoryPatternsToTheSameMarks) {
  Random random(1);
  std::string text = "x = 16, y = 16, rule = LifeHistory:P40,41\n";
  for (int cell = 1; cell <= 256; ++cell) {
    text += cell % 50 == 0 ? 'F' : ".ABCDE"[random.between(0, 5)];
    if (cell % 16 == 0) text += "$\n";
  }
  text += '!';
  expect_same_future(folder.write("in", text), open_text(text), 40, history_algorithm());
  const std::string nodes =
      "[M2]\n#R LifeHistory:P21,18\n1 2 1 3 5\n1 1 0 4 0\n1 0 1 0 0\n2 1 2 3 0\n3 0 4 0 0\n4 0 0 5 "
      "0\n";
  expect_same_future(folder.write("in", nodes), open_text(nodes), 60, history_algorithm());
}

// What is left after a pattern has run into the walls tells where it started.
TEST_F(Golly, PlacesPatternsOnBoundedBoardsAlike) {
  for (const char* text :
       {"x = 3, y = 3, rule = B3/S23:P21,18\nb2o$2o$bo!",
        "x = 6, y = 5, rule = B3/S23:P20,19\nb2o$2o$bo!",
        "x = 0, y = 0, rule = B3/S23:P20,19\n2$3b2o$2b2o$3bo!",
        "x = 30, y = 3, rule = B3/S23:P21,18\n2$3b2o$2b2o$3bo!", "#r B3/S23:P21,18\nb2o$2o$bo!",
        "#CXRLE Pos=-7,2\nx = 3, y = 3, rule = B3/S23:P21,18\nb2o$2o$bo!",
        "#MCell 4.20\n#GAME Life\n#RULE 23/3\n#BOARD 21x18\n#WRAP 0\n#L .AA$AA$.A\n",
        "[M2]\n#R B3/S23:P21,18\n.**$**$.*$\n4 0 0 0 1\n"}) {
    SCOPED_TRACE(text);
    expect_same_future(folder.write("in", text), open_text(text), 60,
                       text[0] == '[' ? "HashLife" : "QuickLife");
  }
}

}  // namespace
}  // namespace golad
