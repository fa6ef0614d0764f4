#include <utility>
#include "core/io/text.h"
#include "viewer/sandbox/panels/sandbox_panels.h"
#include "viewer/sandbox/panels/surface_form.h"

namespace golad::viewer {
namespace {

constexpr std::uint64_t kLongestSide = std::uint64_t{1} << 30;

void draw_colors(SandboxModel& sandbox) {
  int colors = sandbox.board().colors;
  if (choice(board_row("Colors", kMaxColors), colors, {"1", "2", "3", "4"}, 1)) {
    sandbox.editor().set_colors(colors);
  }
}

void draw_filling(SandboxModel& sandbox) {
  Editor& editor = sandbox.editor();
  slider("##fill", board_row("Density"), sandbox.preferences().fill_percent, 1, 100, "%d%%");
  tooltip(tr("The share of cells that a random fill makes live"));
  const ImVec2 size{board_row("All cells", 2), 0};
  const std::optional board = sandbox.board().board_bounds();
  const Rect filled =
      board.value_or(intersection(sandbox.camera().cells_in_sight(), sandbox.board().bounds()));
  if (button("Random", size) && !filled.empty()) editor.fill(filled);
  if (!board) tooltip(tr("On the plane, all that is in view"));
  ImGui::SameLine();
  if (button("Clear", size)) editor.apply(edits::clear(sandbox.board().bounds()));
}

}  // namespace

void BoardPanel::draw_size(SandboxModel& sandbox) {
  if (shown_ != sandbox.board().size) {
    shown_ = sandbox.board().size;
    width_.set(with_commas(shown_.width));
    height_.set(with_commas(shown_.height));
    trouble_.clear();
  }
  const float half = board_row("Size", 2);
  bool resizes = width_.draw("##width", half);
  ImGui::SameLine();
  resizes = height_.draw("##height", half) || resizes;
  if (button("Resize about the center", {board_row(""), 0}) || resizes) {
    trouble_ = refusal_of([&] {
      sandbox.resize({static_cast<std::int64_t>(width_.number(1, kLongestSide)),
                      static_cast<std::int64_t>(height_.number(1, kLongestSide))});
    });
  }
  if (!trouble_.empty()) paragraph(tr_message(trouble_), kWarning);
}

void BoardPanel::draw_time(SandboxModel& sandbox) {
  Preferences& preferences = sandbox.preferences();
  label(tr("Time"), kText, Font::Strong);
  numbers_.draw("big step", form_row("Big step", scaled(170)), preferences.big_step, 2,
                Preferences::kBiggestStep);
  tooltip(tr("Generations in a big step"));
  if (!typed_mebibytes_) typed_mebibytes_ = preferences.rewind_mebibytes;
  numbers_.draw("rewind memory", form_row("Rewind memory, MiB", scaled(170)), *typed_mebibytes_,
                Preferences::kLeastRewindMebibytes, Preferences::kMostRewindMebibytes);
  // A budget that is half typed would throw keyframes away.
  if (!ImGui::IsItemActive())
    preferences.rewind_mebibytes = *std::exchange(typed_mebibytes_, std::nullopt);
  if (const std::string trouble = numbers_.take_trouble(); !trouble.empty())
    paragraph(trouble, kWarning);
  paragraph(
      tr("{} are in use. With less, every generation is still there, but takes longer to reach.",
         tr_message(format_bytes(static_cast<double>(sandbox.board().rewind_bytes)))),
      kFaintText);
}

void BoardPanel::draw(SandboxModel& sandbox) {
  if (sandbox.board().board_bounds()) draw_size(sandbox);
  if (!sandbox.board().automaton.rule.has_one_color()) draw_colors(sandbox);
  draw_filling(sandbox);
  ImGui::Spacing();
  ImGui::Separator();
  draw_time(sandbox);
}

}  // namespace golad::viewer
