#include "core/rules/rule_text.h"

#include "core/base/random.h"
#include "tests/support/boards.h"

namespace golad {
namespace {

TEST(RuleText, ReadsEverySpellingOfLife) {
  for (const char* text : {"B3/S23", "b3s23", "S23/B3", "s23b3", "B3/23", "23/3", "23/B3", "B3/S32",
                           " B3 / S23 ", "B3_S23", "Life", "conway's life", "Immigration"}) {
    EXPECT_EQ(parse_rule(text).rule, kLife) << text;
  }
}

TEST(RuleText, ReadsRulesWithASideMissing) {
  for (const auto& [text, expected] : {std::pair{"B234", "B234/S"},
                                       {"/2", "B2/S"},
                                       {"B/S", "B/S"},
                                       {"S23", "B/S23"},
                                       {"012345678/", "B/S012345678"}}) {
    EXPECT_EQ(to_string(parse_rule(text).rule), expected);
  }
}

TEST(RuleText, KnowsNames) {
  for (const char* text : {"Day & Night", "DayAndNight", "day-and-night"}) {
    EXPECT_EQ(to_string(parse_rule(text).rule), "B3678/S34678");
  }
  for (const NamedRule& named : named_rules()) {
    EXPECT_EQ(to_string(parse_rule(named.name).rule), named.notation);
  }
  EXPECT_EQ(parse_rule("Immigration").colors, 2);
  EXPECT_EQ(parse_rule("quadlife").rule, kQuadLife);
}

TEST(RuleText, ReadsSuffixes) {
  EXPECT_EQ(parse_rule("B3/S23:P30,20").grid->size, (Size{30, 20}));
  EXPECT_EQ(parse_rule("B3/S23:P30,20").grid->edges, Edges::Dead);
  EXPECT_EQ(parse_rule("HighLife:t30").grid->size, (Size{30, 30}));
  EXPECT_EQ(parse_rule("HighLife:t30").grid->edges, Edges::Wrap);
}

TEST(RuleText, RefusesOtherFamiliesByName) {
  for (const auto& [text, family] : std::initializer_list<std::pair<const char*, const char*>>{
           {"B2-a/S12", "Hensel"},
           {"B3/S23e", "Hensel"},
           {"B2c/S", "Hensel"},
           {"B2/S34H", "hexagonal"},
           {"B2/S013V", "von Neumann"},
           {"345/2/4", "Generations"},
           {"B2/S/C3", "Generations"},
           {"g3b2s", "Generations"},
           {"B2/S/3", "Generations"},
           {"B3/S23:K40*,20", "Klein"},
           {"B3/S23:C9,9", "cross"},
           {"B3/S23:S30", "sphere"},
           {"B3/S23:T0,68", "side of 0"},
           {"B3/S23:P5,0", "side of 0"},
           {"23/3:T30+7,20", "shifted"},
           {"LifeHistory", "History"},
           {"W110", "Wolfram"},
           {"MAPARYXfhZofugWaH7", "MAP"},
           {"R5,C0,M1,S34..58,B34..45,NM", "Larger than Life"},
           {"B39/S23", "0 to 8"},
           {"23", "unknown"},
           {"B3/B6", "unknown"},
           {"", "unknown"},
           {"WireWorld", "unknown"},
           {"B3/S23:T", "suffix"},
           {"B3/S23:T3,4,5", "suffix"}}) {
    EXPECT_TRUE(mentions(complaint([text = text] { return parse_rule(text); }), family)) << text;
  }
}

TEST(RuleText, ReadsBackWhatItWrites) {
  Random random(1);
  for (int trial = 0; trial < 500; ++trial) {
    const Rule rule{static_cast<Counts>(random.bits() & random.bits() & kAllCounts),
                    static_cast<Counts>(random.bits() & random.bits() & kAllCounts)};
    const int colors = 1 + trial % kMaxColors;
    const RuleText read = parse_rule(rule_with_grid({rule, Edges::Wrap}, colors, {7, 9}));
    EXPECT_EQ(read.rule, rule);
    EXPECT_EQ(read.colors.value_or(1), colors);
    EXPECT_EQ(read.grid->size, (Size{7, 9}));
  }
}

}  // namespace
}  // namespace golad
