#include "core/analysis/objects/catalog.h"

#include <algorithm>

#include "core/base/vector_of.h"
#include "core/platform/system.h"

namespace golad::analysis {
namespace {

constexpr std::size_t kMostSpotsKnown = 1 << 18;

MovingBox sweep_of(const Cycle& cycle, std::int64_t range) {
  const auto period = static_cast<double>(cycle.motion.period);
  const auto pair_of = [](Point point) {
    return std::array{static_cast<double>(point.x), static_cast<double>(point.y)};
  };
  const std::array shift = pair_of(cycle.motion.shift);
  MovingBox sweep{{}, {}, {shift[0] / period, shift[1] / period}};
  for (double generation = 0; const Spots& phase : cycle.phases) {
    const Rect box = bounds_of(phase).grown(range - 1);
    const std::array first = pair_of(box.corner());
    const std::array last = pair_of({box.right() - 1, box.bottom() - 1});
    for (const int axis : {0, 1}) {
      const double gone = generation * sweep.velocity[axis];
      sweep.least[axis] = std::min(sweep.least[axis], first[axis] - gone);
      sweep.most[axis] = std::max(sweep.most[axis], last[axis] - gone);
    }
    ++generation;
  }
  return sweep;
}

}  // namespace

Catalog::Catalog(const FormRule& rule)
    : rule_(rule),
      run_(make_plane_run(Shape::of_plane(1, rule.rule), false, rule.start)),
      coder_(rule.rule) {}

std::shared_ptr<const Constellation> Catalog::look_up(const Spots& form, std::uint64_t longest,
                                                      const WorkContext& context) {
  give_way();
  if (spots_known_ > kMostSpotsKnown) {
    known_.clear();
    species_.clear();
    spots_known_ = 0;
  }
  FormStudy& entry = known_[form];
  if (!entry.found && entry.tried < longest) {
    entry = {study(form, longest, context), longest};
    spots_known_ += form.size() * (entry.found ? entry.found->cycle.motion.period : 1);
  }
  return entry.found && entry.found->cycle.motion.period <= longest ? entry.found : nullptr;
}

std::shared_ptr<const Constellation> Catalog::study(const Spots& form, std::uint64_t longest,
                                                    const WorkContext& context) {
  std::optional cycle = find_cycle(*run_, rule_, form, longest, context);
  if (!cycle) return nullptr;
  const auto whole =
      std::make_shared<Constellation>(Constellation{*cycle, sweep_of(*cycle, rule().range()), {}});
  std::vector parts = rule().has_arrangements()
                          ? independent_parts(*cycle, rule_)
                          : independent_islands(*cycle, rule_, *run_, context);
  for (SpotIndices& members : parts) {
    Spots part = vector_of(members, [&](std::size_t spot) { return form[spot]; });
    // A new constellation is nearly always of objects that have been seen before.
    std::shared_ptr<const Species>& species = species_[part = at_origin(std::move(part))];
    if (!species) {
      if (members.size() < form.size())
        cycle = find_cycle(*run_, rule_, part, whole->cycle.motion.period, context);
      // A part may swell too much to be followed alone.
      if (!cycle) return nullptr;
      species = species_of(*cycle);
      spots_known_ += part.size();
    }
    whole->parts.push_back({species, species->motion, std::move(members)});
  }
  return whole;
}

std::shared_ptr<const Species> Catalog::species_of(const Cycle& cycle) {
  std::optional<std::size_t> smallest;
  for (std::size_t phase = 0; phase < cycle.phases.size(); ++phase) {
    if (!rule_.can_start_with(phase)) continue;
    const Spots& spots = cycle.phases[phase];
    coder_.show(spots);
    if (!smallest || spots.size() < cycle.phases[*smallest].size()) smallest = phase;
  }
  return std::make_shared<Species>(Species{coder_.finish(cycle.motion), cycle.motion,
                                           at_origin(cycle.phases[smallest.value_or(0)])});
}

}  // namespace golad::analysis
