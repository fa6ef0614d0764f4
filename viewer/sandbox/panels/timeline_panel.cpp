// The population graph, which is also the slider for time.

#include <algorithm>
#include <cmath>

#include "viewer/sandbox/panels/sandbox_panels.h"

namespace golad::viewer {
namespace {

/// A short line is drawn as the start of one this long, so that its first steps are not huge.
constexpr std::uint64_t kShortestAxis = 50;

class PopulationGraph {
 public:
  PopulationGraph(const SandboxSnapshot& board, const Preferences& preferences, ImVec2 first,
                  ImVec2 last)
      : board_(board),
        preferences_(preferences),
        first_(first),
        last_(last),
        span_(static_cast<double>(std::max(board.last - board.first, kShortestAxis))) {
    for (const DatedPopulation& count : board.populations) {
      for (const Cell cell : kLiveCells) {
        most_ = std::max(most_, count.population[cell]);
        if (count.population[cell] > 0) least_ = std::min(least_, count.population[cell]);
      }
    }
  }

  [[nodiscard]] CellCount most() const { return most_; }

  [[nodiscard]] float x_of(Generation generation) const {
    return first_.x +
           (last_.x - first_.x) *
               static_cast<float>(static_cast<double>(generation - board_.first) / span_);
  }

  [[nodiscard]] Generation generation_at(float x) const {
    const double share = std::clamp((x - first_.x) / (last_.x - first_.x), 0.0F, 1.0F);
    return std::min(board_.last,
                    board_.first + static_cast<std::uint64_t>(std::llround(share * span_)));
  }

  void draw_curve(Cell cell) const {
    std::vector<ImVec2> points;
    bool was_ever_live = false;
    for (const auto& [generation, population] : board_.populations) {
      was_ever_live = was_ever_live || population[cell] > 0;
      points.emplace_back(x_of(generation),
                          last_.y - (last_.y - first_.y) * height_of(population[cell]));
    }
    if (!was_ever_live) return;
    const ImU32 color = color_of(cell, preferences_);
    // Red is drawn first and widest, so that it shows around a color that is as numerous.
    const float width = scaled(cell == Cell::Red && board_.colors > 1 ? 2.8F : 1.4F);
    // Piece by piece, since the joints of a polyline make spikes of sharp turns.
    for (std::size_t index = 1; index < points.size(); ++index) {
      ImGui::GetWindowDrawList()->AddLine(points[index - 1], points[index], color, width);
    }
  }

 private:
  [[nodiscard]] float height_of(CellCount count) const {
    if (count == 0) return 0;
    const auto cells = static_cast<float>(count.roughly());
    const auto top = static_cast<float>(most_.roughly());
    if (!preferences_.logarithmic_graph) return cells / top;
    const float floor = 0.8F * static_cast<float>(least_.roughly());
    return std::log(cells / floor) / std::log(top / floor);
  }

  const SandboxSnapshot& board_;
  const Preferences& preferences_;
  ImVec2 first_;
  ImVec2 last_;
  double span_;
  CellCount most_;
  CellCount least_ = UINT64_MAX;
};

void draw_counts_near(const SandboxSnapshot& board, Generation generation, const Palette& palette) {
  const auto after = std::partition_point(
      board.populations.begin() + 1, board.populations.end(),
      [&](const DatedPopulation& count) { return count.generation <= generation; });
  const DatedPopulation& count = *(after - 1);
  ImGui::BeginTooltip();
  label(tr("Generation {}", with_commas(generation)), kText, Font::Strong);
  if (count.generation != generation)
    label(tr("Counted in {}", with_commas(count.generation)), kFaintText);
  for (const Cell cell : kLiveCells) {
    if (count.population[cell] == 0) continue;
    swatch(palette[index_of(cell)]);
    label(with_commas(count.population[cell]));
  }
  ImGui::EndTooltip();
}

/// What is known of the pattern, with the most pressing first.
std::string verdict_on(SandboxModel& sandbox) {
  const SandboxSnapshot& board = sandbox.board();
  if (!board.trace_shortfall.empty()) return board.trace_shortfall;
  const analysis::Identity* identity = sandbox.analyzer().identity_in(board.generation);
  const bool never_lived =
      board.fate && board.fate->period == 0 && board.fate->since == board.first;
  // A ship does not outlast a dead edge, and a seam may turn or break it.
  const bool is_outdated =
      board.fate && identity != nullptr && identity->motion.moves() &&
      (board.automaton.edges == Edges::Dead || board.automaton.topology != Topology{});
  if (identity != nullptr && identity->kind != analysis::Identity::Kind::Unknown &&
      board.has_all_edits() && !is_outdated)
    return summary_of(*identity);
  return board.fate && !never_lived ? to_string(*board.fate) : "";
}

/// It takes more lines, over the graph.
void draw_long_verdict(const std::string& verdict, ImVec2 first, ImVec2 last) {
  const float width = last.x - first.x;
  const float height = std::min(height_of(verdict, width), last.y - first.y);
  fill_rect(first, {last.x, first.y + height}, kShadow);
  ImGui::SetCursorScreenPos(first);
  fitted_paragraph(verdict, kWarning, {width, height});
}

void draw_captions(SandboxModel& sandbox, CellCount most, ImVec2 first, ImVec2 last) {
  const SandboxSnapshot& board = sandbox.board();
  const float width = last.x - first.x;
  const auto caption = [&](const std::string& text, float side, ImU32 color) {
    ImGui::SetCursorScreenPos({std::round(first.x + side * (width - width_of(text))), first.y});
    label(text, color);
  };
  const std::string whole = verdict_on(sandbox);
  // What it settles into is left to the Examine tab, if that would hide all of the graph.
  const bool has_room = height_of(tr_message(whole), width) < 0.7F * (last.y - first.y);
  const std::string verdict = tr_message(has_room ? whole : whole.substr(0, whole.find(" into ")));
  if (width_of(verdict) > width) return draw_long_verdict(verdict, first, last);
  caption(verdict, 0.5F, kWarning);
  const float room = verdict.empty() ? width : (width - width_of(verdict)) / 2 - scaled(16);
  const auto caption_beside = [&](const std::string& text, float side) {
    if (width_of(text) <= room) caption(text, side, kFaintText);
  };
  if (board.first == board.last)
    return caption_beside(
        tr(is_compact() ? "Drag here to rewind."
                        : "The timeline fills as the board runs. Drag in it to rewind."),
        0);
  caption_beside(tr("Peak {}", with_commas(most)), 0);
  caption_beside(tr("Generations {} to {}", with_commas(board.first), with_commas(board.last)), 1);
}

}  // namespace

void draw_timeline(SandboxModel& sandbox) {
  const SandboxSnapshot& board = sandbox.board();
  const ImVec2 corner = ImGui::GetWindowPos();
  const ImVec2 size = ImGui::GetWindowSize();
  const float margin = ImGui::GetStyle().WindowPadding.x;
  const ImVec2 first{corner.x + margin, corner.y + ImGui::GetTextLineHeight() + scaled(10)};
  const ImVec2 last{corner.x + size.x - margin, corner.y + size.y};
  const ImVec2 inset{scaled(4), scaled(4)};
  const PopulationGraph graph(board, sandbox.preferences(), first + inset, last - inset);
  fill_rect(first, last, kWell, scaled(6));
  for (const Generation generation : board.edited_generations) {
    const float x = std::round(graph.x_of(generation));
    fill_rect({x, first.y}, {x + 1, last.y}, kOutline);
  }
  for (const Cell cell : kLiveCells) graph.draw_curve(cell);
  const float now = std::round(graph.x_of(board.generation));
  fill_rect({now - scaled(1), first.y}, {now + scaled(1), last.y}, kText);
  ImGui::GetWindowDrawList()->AddCircleFilled({now, first.y + scaled(1)}, scaled(4), kText);

  ImGui::SetCursorScreenPos({corner.x, first.y});
  ImGui::InvisibleButton("scrub", {size.x, last.y - first.y});
  const ImGuiIO& io = ImGui::GetIO();
  const Generation pointed = graph.generation_at(io.MousePos.x);
  if (ImGui::IsItemActivated() || (ImGui::IsItemActive() && io.MouseDelta.x != 0)) {
    sandbox.thread().go_to(pointed);
  }
  if (ImGui::IsItemHovered() && !ImGui::IsItemActive()) {
    draw_counts_near(board, pointed, sandbox.preferences().palette());
  }
  draw_captions(sandbox, graph.most(), {first.x, corner.y + scaled(5)}, last);
}

}  // namespace golad::viewer
