#include "core/rules/rule_variation.h"

#include <algorithm>

#include "core/base/vector_of.h"
#include "core/rules/hensel.h"

namespace golad {
namespace {

/// What a rule of this family has all or none of.
std::vector<Arrangements> parts_of(const Rule& rule, int count) {
  if (rule.is_totalistic() || rule.neighborhood != Neighborhood::Moore ||
      hensel_letters(count).empty())
    return {counts({count}, rule.neighborhood)};
  return vector_of(hensel_letters(count), &HenselLetter::all);
}

/// In percent.
int chance_of_birth(const Rule& rule, int count) {
  const bool has_dying = rule.states > 2;
  if (count == 0) return 0;
  if (count == 1) return rule.neighborhood == Neighborhood::VonNeumann ? 30 : 0;
  if (rule.neighborhood != Neighborhood::Moore) return count == 2 ? 85 : 40;
  if (count == 2) return rule.is_totalistic() ? (has_dying ? 30 : 0) : 25;
  return count == 3 ? (rule.is_totalistic() ? 90 : 65) : 35;
}

Rule any_wide_rule_like(const Rule& like, Random& random) {
  WideRule rule = *like.wide;
  const std::int64_t most = rule.most_count();
  // In thousandths of the highest count. Bosco's rule has births from 283, and survivals from 275.
  const auto span = [&](std::int64_t least, std::int64_t width) {
    const auto count = [&](std::int64_t share) {
      return static_cast<std::int32_t>(std::max<std::int64_t>(1, most * share / 1000));
    };
    return CountSpans{{count(least), count(least + width)}};
  };
  const std::int64_t birth = random.between(180, 380);
  rule.birth = span(birth, random.between(30, 160));
  const std::int64_t survival = birth + random.between(-90, 40);
  rule.survival = span(survival, random.between(80, 300));
  return rule_of(std::move(rule), like.states);
}

Rule wide_rule_next_to(const Rule& from, Random& random) {
  WideRule rule = *from.wide;
  const std::int32_t most = rule.most_count();
  const bool is_birth = random.between(0, 1) == 0;
  CountSpans& spans = is_birth ? rule.birth : rule.survival;
  if (spans.empty()) {
    spans = {{most / 3, most / 3}};
  } else {
    CountSpan& span = spans[random.between(0, std::ssize(spans) - 1)];
    std::int32_t& end = random.between(0, 1) == 0 ? span.least : span.most;
    const std::int32_t by = std::max(1, most / 100) * random.any_of(std::array{-1, 1});
    end = std::min(std::max(end + by, is_birth && end > 0 ? 1 : 0), most);
  }
  return rule_of(std::move(rule), from.states);
}

}  // namespace

Rule any_rule_like(const Rule& like, Random& random) {
  if (like.wide != nullptr) return any_wide_rule_like(like, random);
  constexpr int kChanceOfSurvival = 42;
  Rule rule{{}, {}, like.neighborhood, like.states};
  for (int count = 0; count <= neighbors_in(like.neighborhood); ++count) {
    const int chance = chance_of_birth(like, count);
    for (const Arrangements part : parts_of(like, count)) {
      if (random.between(1, 100) <= chance) rule.birth = rule.birth.with(part);
      if (random.between(1, 100) <= kChanceOfSurvival) rule.survival = rule.survival.with(part);
    }
  }
  return rule;
}

Rule rule_next_to(const Rule& rule, Random& random) {
  if (rule.wide != nullptr) return wide_rule_next_to(rule, random);
  std::vector<Rule> neighbors;
  for (int count = 0; count <= neighbors_in(rule.neighborhood); ++count) {
    for (const Arrangements part : parts_of(rule, count)) {
      neighbors.emplace_back(rule.plain()).survival = rule.survival.toggled(part);
      if (count > 0) neighbors.emplace_back(rule.plain()).birth = rule.birth.toggled(part);
    }
  }
  return random.any_of(neighbors);
}

Rule with_neighborhood(const Rule& rule, WideShape shape, int range) {
  WideRule wide{std::min(range, most_range_of(shape)), shape, rule.wide->birth,
                rule.wide->survival};
  const std::int64_t before = std::max(rule.wide->most_count(), 1);
  const std::int64_t after = wide.most_count();
  const auto scale = [&](std::int32_t& count) {
    const std::int64_t scaled = (count * after + before / 2) / before;
    count = static_cast<std::int32_t>(std::clamp<std::int64_t>(scaled, count > 0 ? 1 : 0, after));
  };
  for (CountSpans* side : {&wide.birth, &wide.survival}) {
    for (CountSpan& span : *side) {
      scale(span.least);
      scale(span.most);
    }
  }
  return rule_of(std::move(wide), rule.states);
}

Rule with_states(const Rule& rule, int states) {
  if (rule.wide == nullptr) return {rule.birth, rule.survival, rule.neighborhood, states};
  WideRule wide = *rule.wide;
  if (!wide.state_weights.empty()) wide.state_weights.resize(states);
  return rule_of(std::move(wide), states);
}

}  // namespace golad
