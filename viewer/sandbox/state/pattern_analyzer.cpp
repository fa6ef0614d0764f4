#include "viewer/sandbox/state/pattern_analyzer.h"

#include "core/analysis/ending_finder.h"
#include "core/analysis/milestones.h"
#include "core/analysis/surface.h"
#include "core/base/error.h"
#include "core/io/text.h"

namespace golad::viewer {
namespace {

using analysis::Identity;
using analysis::Specimen;

// What is looked at unasked.
constexpr std::uint64_t kMostCellsUnasked = 20'000;
constexpr double kLargestBoardUnasked = 1 << 22;
constexpr std::uint64_t kGenerationsUnasked = 50'000;
constexpr double kSecondsUnasked = 3;

constexpr double kZoomOnObject = 12;

Specimen specimen_after_last_edit(Timeline& timeline, const WorkContext& context) {
  const auto go_back = [&, here = timeline.generation()] { timeline.go_to(here); };
  Specimen specimen;
  const auto visit = [&] {
    timeline.go_to(timeline.last_edited(), context);
    specimen = analysis::specimen_of(timeline.board());
  };
  call_then(visit, go_back);
  return specimen;
}

struct MilestoneStop {
  std::optional<Generation> generation;
  std::string news;
  std::optional<Point> place = {};
};

MilestoneStop find_stop(const Specimen& specimen, PatternAnalyzer::Milestone milestone,
                        Generation here, const WorkContext& context) {
  analysis::Milestones milestones(specimen, analysis::kUsualGenerations, context);
  const auto stop_in = [](Generation generation, const std::string& what) {
    return MilestoneStop{generation, what + " in generation " + with_commas(generation) + '.'};
  };
  const auto never = [&](const std::string& what) {
    const analysis::PatternEnding& ending = milestones.ending();
    const bool is_sure = ending.kind == analysis::PatternEnding::Kind::Settled;
    return MilestoneStop{
        {},
        what + (is_sure ? "."
                        : " by generation " +
                              with_commas(specimen.generation + ending.generations) + '.')};
  };
  if (milestone == PatternAnalyzer::Milestone::Settling) {
    if (const std::optional settling = milestones.settling())
      return stop_in(*settling, "It settles");
    return {{}, "It " + why_unsettled(milestones.ending()) + '.'};
  }
  if (milestone == PatternAnalyzer::Milestone::Meeting) {
    if (specimen.shape.colors == 1 || is_one_color(specimen.spots))
      return {{}, "There is only one color. Select some cells, and recolor them."};
    const std::optional meeting = milestones.meeting();
    if (!meeting) return never("The colors do not meet");
    MilestoneStop stop = stop_in(meeting->generation, "The colors meet");
    stop.place = meeting->place;
    return stop;
  }
  const std::vector all = milestones.extinctions();
  if (all.empty()) return never("No color dies out");
  const auto later =
      std::ranges::upper_bound(all, here, {}, &analysis::Milestones::Extinction::second);
  const auto [color, generation] = later == all.end() ? all.front() : *later;
  return stop_in(generation, capitalized(name_of(color)) + " dies out");
}

}  // namespace

PatternAnalyzer::PatternAnalyzer(SandboxThread& thread, Camera& camera, Inbox& inbox)
    : thread_(thread), camera_(camera), inbox_(inbox), worker_(inbox) {}

void PatternAnalyzer::move_on_to(State state) {
  if (std::exchange(state_, state) == state) return;
  unasked_stop_.renew();
  asked_in_.reset();
  identities_.reset();
  selection_identity_.reset();
  census_.reset();
  found_.reset();
}

void PatternAnalyzer::update(const SandboxSnapshot& board) {
  // An answer may have come before the snapshot of the edit that it is about.
  if (const State now{board.board_number, board.revision}; std::exchange(seen_, now) != now)
    move_on_to(now);
  const bool has_asked =
      asked_in_ && (board.generation >= *asked_in_ || thread_.playback() == Playback::Backward);
  if (has_asked || identity_in(board.generation) != nullptr) return;
  const CellCount cells = board.population.total();
  if (cells == 0 || cells > kMostCellsUnasked || !board.has_all_edits() ||
      board.fixed_cells() > kLargestBoardUnasked)
    return;
  asked_in_ = board.generation;
  unasked_stop_.renew();
  identify_unasked();
}

PatternAnalyzer::Identities PatternAnalyzer::identities_of(Specimen specimen,
                                                           std::uint64_t most_generations,
                                                           const WorkContext& context) {
  Identities identities{
      specimen.generation, analysis::identify(specimen, most_generations, context), {}};
  if (identities.first.kind != Identity::Kind::Settles) return identities;
  analysis::EndingFinder finder(specimen.shape, true, specimen.generation);
  analysis::SpotStepper& run = finder.run();
  run.load(specimen.spots);
  advance(run, identities.first.generation - specimen.generation, context);
  specimen.spots = run.spots();
  specimen.generation = identities.first.generation;
  if (Identity later = analysis::identify(specimen, most_generations, context); later.repeats())
    identities.later = std::move(later);
  return identities;
}

void PatternAnalyzer::identify_unasked() {
  const std::stop_token stop = unasked_stop_.token();
  const auto work = [this, stop](const Specimen& specimen, Generation edited,
                                 const WorkContext& context) {
    try {
      const Identities identities =
          identities_of(specimen, kGenerationsUnasked, context.within(kSecondsUnasked));
      const bool may_have_settled_sooner = identities.first.kind == Identity::Kind::Settles &&
                                           identities.first.generation == identities.since &&
                                           identities.since > edited;
      if (may_have_settled_sooner) return;
      inbox_.post(stop, [this, identities] {
        if (!identities_ || identities.since < identities_->since) identities_ = identities;
      });
    } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): nobody has asked
    }
  };
  thread_.act([this, stop, work](Timeline& timeline) {
    const Universe& board = timeline.board();
    const Rect live = board.live_bounds();
    if (timeline.generation() < timeline.last_edited() ||
        board.population().total() > kMostCellsUnasked ||
        std::max(live.width, live.height) > analysis::kWidest)
      return;
    worker_.post(stop, std::bind_front(work, analysis::specimen_of(board), timeline.last_edited()));
  });
}

void PatternAnalyzer::examine(
    std::string label, std::optional<Rect> selection,
    const std::function<Inbox::Job(const Specimen&, const WorkContext&)>& work) {
  thread_.set_playback(Playback::Paused);
  thread_.perform(
      std::move(label), [=, this, before = seen_](Timeline& timeline, const WorkContext& context) {
        const Specimen specimen = selection ? analysis::specimen_of(timeline.board(), *selection)
                                            : specimen_after_last_edit(timeline, context);
        if (specimen.spots.empty())
          return inbox_.announce(selection ? "There are no live cells in the selection."
                                           : "There are no live cells.");
        const State state{thread_.snapshot()->board_number, timeline.revision()};
        inbox_.post([this, state, before, answer = work(specimen, context)] {
          if (!thread_.stays_on(state.first) || (state != state_ && seen_ != before)) return;
          move_on_to(state);
          answer();
        });
      });
}

void PatternAnalyzer::identify(std::optional<Rect> selection) {
  examine(
      "Identifying", selection, [=, this](const Specimen& specimen, const WorkContext& context) {
        return
            [=, this, identities = identities_of(specimen, analysis::kUsualGenerations, context)] {
              selection_identity_ = selection ? std::optional(identities.first) : std::nullopt;
              if (!selection) identities_ = identities;
              census_.reset();
              found_.reset();
              ++answers_;
            };
      });
}

void PatternAnalyzer::take_census(std::optional<Rect> selection) {
  examine("Running until it settles", selection,
          [=, this](const Specimen& specimen, const WorkContext& context) {
            const auto census = std::make_shared<const analysis::Census>(
                analysis::take_census(specimen, analysis::kUsualGenerations, context));
            return [=, this] {
              census_ = census;
              census_is_of_selection_ = selection.has_value();
              found_.reset();
              ++answers_;
            };
          });
}

void PatternAnalyzer::go_to(Milestone milestone) {
  examine("Looking ahead", std::nullopt,
          [=, this](const Specimen& specimen, const WorkContext& context) {
            return [this, stop = find_stop(specimen, milestone, thread_.snapshot()->generation,
                                           context)] {
              inbox_.announce(stop.news);
              if (stop.generation) thread_.go_to(*stop.generation);
              if (stop.place) camera_.bring_into_sight(*stop.place);
            };
          });
}

const Identity* PatternAnalyzer::identity_in(Generation generation) const {
  if (!identities_ || generation < identities_->since) return nullptr;
  return identities_->later && generation >= identities_->first.generation ? &*identities_->later
                                                                           : &identities_->first;
}

void PatternAnalyzer::find_next(std::size_t entry, const SandboxSnapshot& board) {
  const std::size_t next = found_ && found_->entry == entry ? found_->object + 1 : 0;
  found_ = {entry, next % census_->entries[entry].objects.size()};
  const Generation generation = std::max(board.generation, census_->settled_at);
  thread_.go_to(generation);
  const std::optional place = place_of_found(board, generation);
  if (place) camera_.look_at(*place, std::max(camera_.zoom(), kZoomOnObject));
}

std::optional<Rect> PatternAnalyzer::place_of_found(const SandboxSnapshot& board,
                                                    Generation generation) const {
  if (!found_ || generation < census_->settled_at) return std::nullopt;
  const analysis::CensusObject& object = census_->entries[found_->entry].objects[found_->object];
  const auto later = static_cast<std::int64_t>(generation - census_->counted_at);
  const Point shift = object.motion.shift_after(later);
  // Its phases lie about the way from where this period began to where it ends.
  Rect place = hull(object.place, object.place.moved(object.motion.shift))
                   .grown(object.motion.period > 1 ? 2 : 1);
  if (!kPlane.contains(shift)) return std::nullopt;
  place = place.moved(shift);
  if (board.automaton.topology.is_band()) {
    const Point center = place.center();
    return place.moved(analysis::moved_on(board, {{center}}, {}).front().at - center);
  }
  if (board.automaton.edges != Edges::Wrap) return place;
  const auto [width, height] = board.size;
  const Point center = place.center();
  return place.moved({-floor_div(center.x, width) * width, -floor_div(center.y, height) * height});
}

}  // namespace golad::viewer
