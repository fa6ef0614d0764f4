#include <algorithm>
#include <cmath>

#include "core/io/text.h"
#include "viewer/sandbox/panels/sandbox_panels.h"
#include "viewer/ui/panels/layout_file.h"

namespace golad::viewer {
namespace {

using analysis::Find;

constexpr float kLeastFindWidth = 98;
/// Cells from one faint line to the next, behind a ship.
constexpr int kCellsBetweenLines = 4;

/// Draws a find in one generation, with the view kept on it as it flies.
class FindPicture {
 public:
  FindPicture(const Find& find, const Rule& rule, std::uint64_t generation, ImVec2 first,
              ImVec2 last)
      : find_(find),
        kinds_(rule.kinds(1)),
        lean_(rule.neighborhood == Neighborhood::Hexagonal ? 0.5 : 0),
        phase_(generation % find.phases.size()),
        first_(first),
        last_(last) {
    const auto& [least, most, velocity] = find.sweep;
    const auto middle = [&](int axis, std::uint64_t time) {
      return (find.sweep.least[axis] + find.sweep.most[axis] + 1) / 2 +
             find.sweep.velocity[axis] * static_cast<double>(time);
    };
    center_ = {middle(0, phase_), middle(1, phase_)};
    ground_ = {middle(0, generation), middle(1, generation)};
    // The sweep has a margin of one less than the range.
    const auto spare = static_cast<double>(2 * rule.range() - 5);
    const double height = most[1] - least[1] - spare;
    const double width = most[0] - least[0] - spare + lean_ * height;
    const double exact =
        std::min({(last.x - first.x) / width, (last.y - first.y) / height, double{scaled(9)}});
    pitch_ = exact < 2 ? exact : std::floor(exact);
  }

  void draw(const Palette& palette) const {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    fill_rect(first_, last_, kWell, scaled(4));
    list.PushClipRect(first_, last_, true);
    if (find_.motion.moves()) draw_ground();
    const Vec origin = place_of(Vec{} - center_);
    const double gap = pitch_ < 4 ? 0 : 1;
    const analysis::Spots& spots = find_.phases[phase_];
    for (auto spot = spots.begin(); spot != spots.end();) {
      // Cells that show no gap are drawn a run at a time.
      const analysis::Spot start = *spot++;
      Point end = start.at + Point{1, 0};
      for (; gap == 0 && spot != spots.end() && *spot == analysis::Spot{end, start.cell}; ++spot)
        ++end.x;
      const Vec corner =
          Vec{std::round(origin.x), std::round(origin.y)} + leaning(to_vec(start.at)) * pitch_;
      const Vec extent{static_cast<double>(end.x - start.at.x) * pitch_ - gap, pitch_ - gap};
      fill_rect(to_imgui(corner), to_imgui(corner + extent),
                to_imgui(color_of(start.cell, kinds_, palette)));
    }
    list.PopClipRect();
  }

 private:
  [[nodiscard]] Vec leaning(Vec cells) const { return {cells.x - lean_ * cells.y, cells.y}; }
  [[nodiscard]] Vec place_of(Vec from_center) const {
    return (to_vec(first_) + to_vec(last_)) * 0.5 + leaning(from_center) * pitch_;
  }

  /// Lines that stay where they are on the plane, so that a ship is seen to pass them.
  void draw_ground() const {
    const double apart = std::max(kCellsBetweenLines * pitch_, double{scaled(20)});
    const Vec origin = place_of(Vec{} - ground_);
    const auto lines_between = [&](double through, float from, float to) {
      const double first = through - apart * std::floor((through - from) / apart);
      std::vector<double> lines;
      for (int line = 0; first + line * apart < to; ++line) lines.push_back(first + line * apart);
      return lines;
    };
    for (const double x : lines_between(origin.x, first_.x, last_.x))
      fill_rect(to_imgui(Vec{std::floor(x), first_.y}), to_imgui(Vec{std::floor(x) + 1, last_.y}),
                kPanel);
    for (const double y : lines_between(origin.y, first_.y, last_.y))
      fill_rect(to_imgui(Vec{first_.x, std::floor(y)}), to_imgui(Vec{last_.x, std::floor(y) + 1}),
                kPanel);
  }

  const Find& find_;
  Kinds kinds_;
  /// How far each row lies left of the one above.
  double lean_;
  std::size_t phase_;
  ImVec2 first_;
  ImVec2 last_;
  /// The middle of the view, among the cells of the phase, and on the plane.
  Vec center_;
  Vec ground_;
  double pitch_ = 1;
};

std::string noun_of_find(const Find& find) {
  if (!find.name.empty()) return capitalized(find.name);
  return find.motion.moves() ? "Spaceship" : find.motion.period > 1 ? "Oscillator" : "Still life";
}

/// "Period 4", or "6 cells" for a still life.
std::string measure_of_find(const Find& find) {
  return find.motion == analysis::Periodicity{} ? counted(find.phases.front().size(), "cell")
                                                : "Period " + with_commas(find.motion.period);
}

void open_find(SandboxModel& sandbox, const Find& find, const Rule& rule) {
  const SandboxSnapshot& board = sandbox.board();
  if (sandbox.is_edited() && board.claim && board.claim->has_failed())
    return sandbox.inbox().announce("The library could not keep your edits. Save them first.");
  const auto make = [spots = find.phases.front(), rule](const WorkContext&) {
    return Pattern(analysis::board_of(spots, analysis::bounds_of(spots).size(), rule.kinds(1)),
                   {rule, Edges::None});
  };
  sandbox.open({noun_of_find(find) + ", " + lowercase(measure_of_find(find)), make, {}});
}

float height_of_find_picture() { return scaled(is_compact() ? 60 : 76); }

void draw_find(SandboxModel& sandbox, const analysis::SoupSampler::CountedFind& entry,
               const Rule& rule, ImVec2 size) {
  const Find& find = *entry.find;
  const std::string title = find.motion.moves() ? speed_text(find.motion) : noun_of_find(find);
  const std::string measure = measure_of_find(find);
  const ScopedId id(&find);
  if (button(("##" + title + ", " + lowercase(measure)).c_str(), size))
    open_find(sandbox, find, rule);
  const std::string noun = tr(noun_of_find(find));
  tooltip((find.motion.moves()
               ? tr_count(entry.count, "{1} at {2}, seen {0} time", "{1} at {2}, seen {0} times",
                          noun, tr(title))
               : tr_count(entry.count, "{1}, seen {0} time", "{1}, seen {0} times", noun)) +
          '\n' + shortened(find.code, scaled(300)) + '\n' + for_pointer("Click to open it"));
  const float margin = std::round(scaled(3));
  const ImVec2 first{ImGui::GetItemRectMin().x + margin, ImGui::GetItemRectMin().y + margin};
  const ImVec2 last{first.x + size.x - 2 * margin, std::round(first.y + height_of_find_picture())};
  const double ticks =
      sandbox.preferences().animate ? ImGui::GetTime() / BackgroundSearch::kSecondsOfTick : 0;
  FindPicture(find, rule, static_cast<std::uint64_t>(ticks), first, last)
      .draw(sandbox.preferences().palette());
  const auto write = [&](const std::string& text, float line, ImU32 color) {
    const float room = last.x - first.x;
    const float share = std::clamp(room / width_of(text), 0.75F, 1.0F);
    const std::string shown = shortened(text, room / share + 1);
    note_text(text);
    const ImVec2 place{
        std::round(first.x + (room - share * width_of(shown)) / 2),
        std::round(last.y + 1 + (line + (1 - share) / 2) * ImGui::GetTextLineHeight())};
    put_text(place, shown, color, share);
  };
  write(tr(title), 0, kText);
  write(tr(measure), 1, kFaintText);
}

void draw_finds(SandboxModel& sandbox, const BackgroundSearch::Progress& progress) {
  const ItemSpacing spacing(scaled(4), scaled(4));
  const int columns =
      std::max(1, static_cast<int>(share_of_line(1) / scaled_with_text(kLeastFindWidth)));
  const ImVec2 size{share_of_line(columns), std::round(height_of_find_picture() +
                                                       2 * ImGui::GetTextLineHeight() + scaled(8))};
  const int count = static_cast<int>(progress.finds.size());
  for_each_row((count + columns - 1) / columns, size.y + scaled(4), [&](int row) {
    for (int index = row * columns; index < std::min(count, (row + 1) * columns); ++index) {
      if (index % columns > 0) ImGui::SameLine();
      draw_find(sandbox, progress.finds[index], progress.rule, size);
    }
  });
}

std::string text_of_progress(const BackgroundSearch::Progress& progress) {
  const auto ships = std::ranges::count_if(
      progress.finds, [](const auto& entry) { return entry.find->motion.moves(); });
  const std::string soups = tr_count(progress.soups, "{} soup", "{} soups");
  const std::string found = ships == 0 ? tr("no ships") : tr_count(ships, "{} ship", "{} ships");
  constexpr std::uint64_t kSoupsToJudgeBy = 8;
  if (progress.soups >= kSoupsToJudgeBy && 2 * progress.settled_soups < progress.soups)
    return tr("{}, {}. Most do not settle.", soups, found);
  return progress.has_ended ? tr("{}, {}.", soups, found) : tr("{}, {} so far.", soups, found);
}

}  // namespace

void FindsPanel::draw(SandboxModel& sandbox, const Rule& rule) {
  if (const std::optional why = BackgroundSearch::why_not(rule, sandbox.board().colors))
    return paragraph(tr_message(capitalized(*why) + '.'), kFaintText);
  if (!search_) search_.emplace(sandbox.inbox());
  const std::shared_ptr progress = search_->look(rule);
  // On a phone the finds come first and scroll with the lines above, to have all of the panel.
  if (is_compact()) draw_finds(sandbox, *progress);
  label(shortened(text_of_progress(*progress), share_of_line(1)), kFaintText);
  if (progress->has_ended && button("Search on", {share_of_line(1), 0})) search_->search_more();
  if (is_compact()) return;
  const ChildWindow window("finds", {0, std::max(scaled(120), ImGui::GetContentRegionAvail().y)},
                           false, ImGuiWindowFlags_NoNav);
  draw_finds(sandbox, *progress);
}

}  // namespace golad::viewer
