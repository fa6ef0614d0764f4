#include "viewer/compare/panels/compare_screen.h"

#include <algorithm>
#include <cmath>

#include "commands/bench/report.h"
#include "core/io/text.h"
#include "viewer/compare/panels/speed_plot.h"
#include "viewer/ui/panels/command_widgets.h"
#include "viewer/ui/panels/layout_file.h"
#include "viewer/ui/panels/narration.h"
#include "viewer/ui/panels/widgets.h"

namespace golad::viewer {
namespace {

/// Draws into the current ImGui window.
class WindowChartSurface final : public ChartSurface {
 public:
  void line(Vec from, Vec to, double width, ImU32 color) override {
    ImGui::GetWindowDrawList()->AddLine(to_imgui(from), to_imgui(to), color,
                                        static_cast<float>(width));
  }
  void dot(Vec center, double radius, ImU32 color) override {
    // ImGui draws lines through the middles of pixels.
    ImGui::GetWindowDrawList()->AddCircleFilled(to_imgui(center + Vec{0.5, 0.5}),
                                                static_cast<float>(radius), color);
  }
  void text(Vec corner, std::string_view text, ImU32 color) override {
    place_text(to_imgui(corner), text, color);
  }
  [[nodiscard]] std::string worded(std::string_view english) const override { return tr(english); }
  [[nodiscard]] double text_width(std::string_view text) const override { return width_of(text); }
  [[nodiscard]] double text_height() const override { return ImGui::GetTextLineHeight(); }
};

/// The name is shown as it is, since it may be a person's, and the text is English.
void draw_named_text(std::string_view name, std::string_view text, ImU32 color = kText) {
  paragraph(name, kAccentText, Font::Strong);
  ImGui::SetCursorPosY(ImGui::GetCursorPosY() - ImGui::GetStyle().ItemSpacing.y + scaled(2));
  paragraph(tr_message(text), color);
}

/// What is going on, and in the end the verdict.
void draw_compare_headline(const CompareModel& model) {
  const std::optional<Verdict>& verdict = model.slide().verdict;
  const std::string text =
      tr_message(trimmed(model.status() + ' ' + (verdict ? verdict->headline : "")));
  if (text.empty()) return;
  paragraph(text, kText, is_compact() ? Font::Strong : Font::Heading);
  narrate("comparison", text);
  if (model.is_running())
    ImGui::ProgressBar(static_cast<float>(model.progress().done), {share_of_line(1), scaled(6)},
                       "");
  if (!is_compact()) ImGui::Spacing();
}

void draw_compare_introduction() {
  paragraph(
      tr("A CPU has a few fast cores, and a GPU has thousands of slow ones. This takes under "
         "half a minute to find out which is better for which board."));
  draw_named_text(tr("1. Check"),
                  "The GPU must get the same cells as a slow and simple reference stepper.");
  draw_named_text(tr("2. Race"), "Both step the same random soup, and count their generations.");
  draw_named_text(tr("3. Measure"), "Both are timed on larger and larger boards.");
}

void draw_compare_check(const CompareProgress& progress) {
  if (progress.check.empty()) return;
  draw_named_text(tr("The check"), progress.check, progress.has_fault ? kWarning : kFaintText);
  narrate("check", tr_message(progress.check));
}

/// The chart and its legend, which take `height` unless the legend is long.
void draw_compare_chart(const SpeedLines& chart, float height) {
  const float top = ImGui::GetCursorPosY();
  paragraph(tr(kSpeedLinesTitle), kFaintText);
  const float width = share_of_line(1);
  const float gap = ImGui::GetStyle().ItemSpacing.y;
  float room = height - (ImGui::GetCursorPosY() - top);
  for (const SpeedLine& line : chart.in_legend())
    room -= height_of(tr_message(line.legend()), width - scaled(18)) + gap;
  const ImVec2 size{width, std::floor(std::max({room - 1, 0.55F * height, scaled(120)}))};
  const Vec first = to_vec(take_room(size));
  note_item("chart");
  WindowChartSurface surface;
  draw_speed_plot(surface, chart, first, first + to_vec(size));
  for (const SpeedLine& line : chart.in_legend()) {
    swatch(line.color);
    paragraph(tr_message(line.legend()));
  }
}

const char* race_title(Hardware hardware) {
  if (hardware == Hardware::Cpu) return "CPU";
  return hardware == Hardware::Gpu ? "GPU" : "Software renderer";
}

std::string_view race_note(const CompareProgress& progress) {
  if (progress.sides.size() == 1) return "The middle of the board.";
  return kInBrowser ? "The middle of each board. In a page the two share one thread, so they are "
                      "timed in turns."
                    : "The middle of each board. The two are timed in turns, for equally long.";
}

void draw_compare_buttons(Commands& commands) {
  using enum CommandId;
  const ImVec2 size{std::min(share_of_line(4), scaled_with_text(170)), 0};
  const auto menu = [&](const char* name, bool is_enabled, std::initializer_list<CommandId> ids) {
    ImGui::SameLine();
    if (!begin_menu(name, button_if(is_enabled, name, size))) return;
    for (const CommandId id : ids) command_item(commands, id);
    ImGui::EndPopup();
  };
  command_button(commands, LeaveComparison, size);
  menu("Others", true, {AddResults, RemoveResults});
  menu("Save", commands.state_of(SaveComparisonPage).is_enabled,
       {SaveComparisonPage, SaveComparisonPicture, SaveComparisonFigures});
  ImGui::SameLine();
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + share_of_line(1) - size.x);
  command_button(commands, RunComparison, size);
}

}  // namespace

void CompareScreen::draw_race(const CompareProgress& progress, float height) {
  const auto count = static_cast<int>(progress.sides.size());
  const float gap = scaled(is_compact() ? 8 : 24);
  const float room = share_of_line(1);
  const float words = 2 * ImGui::GetTextLineHeightWithSpacing() + scaled_with_text(12) +
                      height_of(tr(race_note(progress)), room) + ImGui::GetStyle().ItemSpacing.y;
  const float column = std::floor((room - gap) / 2);
  const float side = std::floor(std::min(column, std::max(height - words, scaled(80))));
  const float pitch = std::min(column, std::max(side, scaled_with_text(190))) + gap;
  const float spare = room - pitch * static_cast<float>(count - 1) - side;
  const float left = progress.stage == CompareStage::Racing ? std::floor(spare / 2) : 0;
  ImGui::SetCursorPosX(left);
  for (int index = 0; index < count; ++index) {
    const RaceSide& one = progress.sides[index];
    if (index > 0) ImGui::SameLine(left + pitch);
    const ScopedGroup group;
    label(shortened(tr(race_title(one.hardware)), column), to_imgui(line_color(index)),
          Font::Strong);
    const ImVec2 first = take_room({side, side});
    note_item(std::string(race_title(one.hardware)) + " board");
    boards_.at(index).draw(one.frame, one.frame->view.region, first,
                           {first.x + side, first.y + side}, true);
    const std::string generation = tr("Generation {}", with_commas(one.generations));
    label(width_of(generation) < column ? generation : with_commas(one.generations), kText,
          side > scaled_with_text(320) ? Font::Heading : Font::Regular);
  }
  paragraph(tr(race_note(progress)), kFaintText);
}

void CompareScreen::draw_findings(const CompareModel& model) {
  if (const std::optional<Verdict>& verdict = model.slide().verdict) {
    for (const auto& [name, text] : verdict->reasons) {
      draw_named_text(tr(name), text);
      narrate(name, tr_message(text));
    }
  }
  if (!model.progress().sides.empty()) draw_race(model.progress(), scaled(280));
  draw_compare_check(model.progress());
  for (const auto& [name, headline] : model.headlines_of_added()) draw_named_text(name, headline);
}

void CompareScreen::draw_body(const CompareModel& model) {
  const CompareProgress& progress = model.progress();
  const SpeedLines& chart = model.slide().chart;
  const float height = ImGui::GetContentRegionAvail().y;
  const bool has_chart = !chart.lines.empty() && progress.stage != CompareStage::Racing;
  const bool has_columns = has_chart && !is_upright();
  // Beside the chart, a phone has no height to spare for the headline.
  const bool leads = !has_columns || !is_compact();
  if (leads) draw_compare_headline(model);
  const float rest = ImGui::GetContentRegionAvail().y;
  if (has_columns) {
    ImGui::BeginChild("chart", {std::floor(0.56F * share_of_line(1)), 0});
    draw_compare_chart(chart, rest);
    ImGui::EndChild();
    ImGui::SameLine(0, scaled(is_compact() ? 10 : 36));
    const ChildWindow window("findings");
    if (!leads) draw_compare_headline(model);
    draw_findings(model);
  } else if (has_chart) {
    draw_compare_chart(chart, 0.62F * height);
    draw_findings(model);
  } else if (!progress.sides.empty()) {
    draw_race(progress, rest - (is_compact() ? 0 : 4 * ImGui::GetTextLineHeightWithSpacing()));
    draw_compare_check(progress);
  } else {
    draw_compare_introduction();
  }
}

void CompareScreen::draw(const CompareModel& model, Commands& commands) {
  const Panel panel(
      "comparison", {0, 0}, ImGui::GetIO().DisplaySize, 0, false,
      is_compact() ? ImGui::GetStyle().WindowPadding : ImVec2{scaled(32), scaled(20)});
  narrate("screen", tr("CPU against GPU. Enter starts, and Escape goes back."));
  label(tr("CPU against GPU"), kFaintText, Font::Strong);
  // Each stage has a window of its own, so that it starts at its top.
  ImGui::PushID(static_cast<int>(model.progress().stage));
  ImGui::BeginChild("body", {0, -ImGui::GetFrameHeightWithSpacing()});
  draw_body(model);
  ImGui::EndChild();
  ImGui::PopID();
  draw_compare_buttons(commands);
}

}  // namespace golad::viewer
