#include <fmt/core.h>

#include "core/io/text.h"
#include "viewer/sandbox/panels/sandbox_panels.h"
#include "viewer/sandbox/panels/state_chooser.h"

namespace golad::viewer {
namespace {

/// Gives a number the room of its widest digits, so that what follows holds still as it changes.
void steady_number(const std::string& text) {
  const float start = ImGui::GetCursorPosX();
  label(text, kText, Font::Strong);
  ImGui::SameLine(start + width_of(std::string(text.size(), '0')) + scaled(14));
}

}  // namespace

void draw_status_bar(const SandboxSnapshot& board, const Palette& palette,
                     std::optional<Point> pointer) {
  label(tr(is_upright() ? "Gen" : "Generation"), kFaintText);
  ImGui::SameLine();
  steady_number(with_commas(board.generation));
  for (const Cell cell : kLiveCells) {
    const bool is_player = index_of(cell) <= board.colors;
    if (!is_player && board.population[cell] == 0) continue;
    if (board.automaton.rule.table == nullptr) {
      swatch(palette[index_of(cell)]);
    } else {
      label(tr("Cells"), kFaintText);
      ImGui::SameLine();
    }
    steady_number(with_commas(board.population[cell]));
  }
  if (board.automaton.rule.has_dying_cells()) {
    swatch(dying_color(palette, 0.5F));
    steady_number(with_commas(board.population.dying));
  }

  // What does not fit is dropped from the end.
  std::vector facts{tr_message(title_of(board)),
                    shortened(printable(to_string(board.automaton.rule)), scaled(220)),
                    tr_message(board.device)};
  if (pointer && board.bounds().contains(*pointer)) {
    if (const std::optional cell = board.cell_at(*pointer))
      facts.insert(facts.begin(),
                   shortened(title_of_state(state_of(*cell), board.kinds()), scaled(260)));
    facts.insert(facts.begin(), fmt::format("x {}  y {}", pointer->x, pointer->y));
  }
  const float right = ImGui::GetWindowWidth() - ImGui::GetStyle().WindowPadding.x;
  std::string line;
  for (const std::string& fact : facts) {
    const std::string longer = line.empty() ? fact : fmt::format("{}   ·   {}", line, fact);
    if (ImGui::GetCursorPosX() + width_of(longer) > right) break;
    line = longer;
  }
  ImGui::SetCursorPosX(right - width_of(line));
  label(line, kFaintText);
}

}  // namespace golad::viewer
