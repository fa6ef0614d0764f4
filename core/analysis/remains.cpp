#include "core/analysis/remains.h"

#include <algorithm>
#include <map>

#include "core/analysis/census.h"
#include "core/io/text.h"

namespace golad::analysis {
namespace {

constexpr std::size_t kMostKindsTold = 3;

std::string noun_for(Periodicity motion) {
  if (motion == Periodicity{}) return "still life";
  return (motion.moves() ? "spaceship of period " : "oscillator of period ") +
         with_commas(motion.period);
}

std::string plural_of(std::string_view noun) {
  const std::size_t end =
      std::min({noun.size(), noun.find(" of "), noun.find(" on "), noun.find(" with ")});
  std::string head(noun.substr(0, end));
  if (head.ends_with("loaf")) {
    head.replace(head.size() - 1, 1, "ves");
  } else if (head.ends_with('y')) {
    head.replace(head.size() - 1, 1, "ies");
  } else if (!head.ends_with('s')) {
    head += head.ends_with('x') ? "es" : "s";
  }
  return head.append(noun.substr(end));
}

std::string so_many(std::size_t count, const std::string& noun) {
  if (count > 1) return with_commas(count) + ' ' + plural_of(noun);
  return (noun.find_first_of("aeio") == 0 ? "an " : "a ") + noun;
}

using NounCounts = std::map<std::string, std::size_t>;

/// The commonest first.
std::string list_of(const NounCounts& counts) {
  std::vector<std::pair<std::string, std::size_t>> kinds(counts.begin(), counts.end());
  std::ranges::stable_sort(kinds, std::greater(), [](const auto& kind) { return kind.second; });
  const std::size_t told = kinds.size() > kMostKindsTold + 1 ? kMostKindsTold : kinds.size();
  std::vector<std::string> parts;
  std::size_t others = 0;
  for (const auto& [noun, count] : kinds) {
    if (parts.size() < told) {
      parts.push_back(so_many(count, noun));
    } else {
      others += count;
    }
  }
  if (others > 0) parts.push_back(with_commas(others) + " other objects");
  const std::string last = parts.back();
  parts.pop_back();
  return parts.empty() ? last : join(parts, ", ") + " and " + last;
}

/// Empty unless all that is left are objects that would do the same on the plane.
NounCounts count_objects(const PatternEnding& ending, EndingFinder& finder,
                         const WorkContext& context) {
  if (ending.period > 0 && why_no_census(finder.shape())) return {};
  NounCounts counts;
  for (const CensusObject& object : objects_of(ending, finder, context)) {
    if (object.species->code == kEdgeCode) return {};
    const std::string_view name = common_name(object.species->code, finder.shape().automaton.rule);
    ++counts[name.empty() ? noun_for(object.motion) : std::string(name)];
  }
  return counts;
}

/// The least period of a pattern that repeats as a whole.
Periodicity motion_of_whole(const PatternEnding& ending, EndingFinder& finder,
                            const WorkContext& context) {
  SpotStepper& run = finder.run();
  const Spots start = uncolored(run.spots());
  for (std::uint64_t period = 1; period < ending.period; ++period) {
    context.check();
    run.advance(1);
    if (ending.period % period != 0 || period % finder.form_rule().least_period() != 0) continue;
    if (const std::optional shift = finder.shift_from(start)) return {period, *shift};
  }
  return {ending.period, ending.shift};
}

}  // namespace

std::string remains_text(const PatternEnding& ending, EndingFinder& finder,
                         const WorkContext& context) {
  const NounCounts counts = count_objects(ending, finder, context);
  return counts.empty() ? so_many(1, noun_for(motion_of_whole(ending, finder, context)))
                        : list_of(counts);
}

}  // namespace golad::analysis
