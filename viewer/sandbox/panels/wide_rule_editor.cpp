#include <algorithm>

#include "core/board/grid_of.h"
#include "core/io/text.h"
#include "core/io/value_parsers.h"
#include "core/rules/rule_variation.h"
#include "viewer/sandbox/panels/sandbox_panels.h"
#include "viewer/sandbox/state/rule_changes.h"
#include "viewer/ui/panels/layout_file.h"

namespace golad::viewer {
namespace {

/// In the order of `kWideShapeLetters`.
constexpr std::array<const char*, kWideShapeLetters.size()> kWideShapeNames{
    "Square", "Diamond",   "Circle",   "Smaller circle", "Checkerboard", "Aligned checkerboard",
    "Cross",  "Saltire",   "Star",     "Hash",           "Hexagon",      "Asterisk",
    "Tripod", "Triangles", "Gaussian", "Weighted",       "Custom"};

/// A wide one is thinned, so that its middle lines and its diagonals stay.
Picture picture_of_neighborhood(const WideRule& rule, const Palette& palette) {
  const int half = std::min(rule.reach(), 12);
  const auto offset_of = [&](std::int64_t texel) {
    const std::int64_t from_middle = texel - half;
    return std::abs(from_middle) <= 1 ? from_middle : from_middle * rule.reach() / half;
  };
  Picture picture = Picture::of_blocks({2 * half + 1, 2 * half + 1}, 1);
  std::vector<int> weights;
  for_each_point(Rect::of(picture.size), [&](Point at) {
    weights.push_back(rule.place_weight({offset_of(at.x), offset_of(at.y)}));
  });
  const int heaviest = std::max({1, std::ranges::max(weights), -std::ranges::min(weights)});
  std::ranges::transform(weights, picture.pixels.begin(), [&](int weight) {
    if (weight == 0) return palette[index_of(Cell::Dead)];
    return with_alpha(palette[index_of(weight > 0 ? Cell::Gray : Cell::Blue)],
                      55 + 200 * std::abs(weight) / heaviest);
  });
  picture.row(half)[half] = palette[index_of(Cell::Red)];
  return picture;
}

std::string text_of_spans(const CountSpans& spans) {
  std::vector<std::string> parts;
  for (const auto [least, most] : spans)
    parts.push_back(std::to_string(least) + (most > least ? '-' + std::to_string(most) : ""));
  return join(parts, ", ");
}

/// Throws `BadInput`.
CountSpans parse_spans(std::string_view text, std::int32_t most_count) {
  CountSpans spans;
  for (const std::string_view part : split(text, ",")) {
    const std::size_t dots = part.find("..");
    const std::size_t gap = std::min(dots, part.find('-'));
    const std::uint64_t least = parse_count(trimmed(part.substr(0, gap)), 0, most_count);
    const std::uint64_t most =
        gap == std::string_view::npos
            ? least
            : parse_count(trimmed(part.substr(gap + (gap == dots ? 2 : 1))), least, most_count);
    spans.push_back({static_cast<std::int32_t>(least), static_cast<std::int32_t>(most)});
  }
  return spans;
}

void change_neighborhood(SandboxModel& sandbox, std::optional<WideShape> shape,
                         std::optional<int> range) {
  change_rule(sandbox, [=](const Rule& rule) {
    if (rule.wide == nullptr || (!shape && !rule.wide->place_weights.empty())) return rule;
    return with_neighborhood(rule, shape.value_or(rule.wide->shape),
                             range.value_or(std::max(rule.wide->range, 2)));
  });
}

void draw_wide_shapes(SandboxModel& sandbox, WideShape present, float width) {
  const std::size_t shown = kWideShapeLetters.find(static_cast<char>(present));
  if (!begin_dropdown("Shape", tr(kWideShapeNames[shown]), width)) return;
  // The last two need their weights to be spelled out.
  for (std::size_t index = 0; index + 2 < kWideShapeNames.size(); ++index) {
    if (menu_item(kWideShapeNames[index], {}, index == shown))
      change_neighborhood(sandbox, static_cast<WideShape>(kWideShapeLetters[index]), std::nullopt);
  }
  ImGui::EndPopup();
}

}  // namespace

void WideRuleEditor::take(const WideRule& rule, const Palette& palette) {
  shown_ = &rule;
  most_count_ = rule.most_count();
  neighborhood_ = picture_of_neighborhood(rule, palette);
  birth_.set(text_of_spans(rule.birth));
  survival_.set(text_of_spans(rule.survival));
  trouble_.clear();
}

void WideRuleEditor::draw_spans(SandboxModel& sandbox, bool is_birth) {
  TextField& field = is_birth ? birth_ : survival_;
  const auto side = is_birth ? &WideRule::birth : &WideRule::survival;
  const std::string total = tr("of {}", with_commas(most_count_));
  const float width = form_row(is_birth ? "Birth" : "Survival", scaled(kRuleWordIndent));
  const char* id = is_birth ? "##birth counts" : "##survival counts";
  const bool entered = field.draw(id, width - width_of(total) - scaled(8), "None");
  note_item(id);
  tooltip(tr(is_birth ? "A dead cell is born with so many live neighbors, such as 34-45, 50."
                      : "A live cell survives with so many live neighbors, such as 34-45, 50.") +
          ' ' + tr("A rule's text with M1 also counts the cell itself"));
  if (ImGui::IsItemEdited()) trouble_.clear();
  const bool applies = entered || ImGui::IsItemDeactivatedAfterEdit();
  ImGui::SameLine(0, scaled(8));
  label(total, kFaintText);
  if (!applies) return;
  const std::string refusal = refusal_of([&] {
    change_rule(sandbox, [side, spans = parse_spans(field.text(), most_count_)](const Rule& rule) {
      if (rule.wide == nullptr) return rule;
      WideRule wide = *rule.wide;
      wide.*side = spans;
      // A saved sandbox must be able to read the rule again.
      return parse_rule_alone(to_string(rule_of(std::move(wide), rule.states)));
    });
  });
  if (!refusal.empty()) trouble_ = refusal + '.';
}

void WideRuleEditor::draw(SandboxModel& sandbox, const WideRule& rule) {
  const Palette palette = sandbox.preferences().palette();
  if (shown_ != &rule) take(rule, palette);
  const float side = 2 * ImGui::GetFrameHeight() + ImGui::GetStyle().ItemSpacing.y;
  const ImVec2 corner = ImGui::GetCursorPos();
  const float right = corner.x + ImGui::GetContentRegionAvail().x;
  ImGui::SetCursorPosX(right - side);
  draw_thumbnail(neighborhood_, side, palette);
  ImGui::SetCursorPos(corner);
  const float width = form_row("Range", scaled(kRuleWordIndent)) - side - scaled(6);
  ImGui::BeginDisabled(!rule.place_weights.empty());
  if (const auto range = range_.draw("##range", width, rule.range, 2, most_range_of(rule.shape)))
    change_neighborhood(sandbox, std::nullopt, range);
  ImGui::EndDisabled();
  tooltip(tr(rule.place_weights.empty() ? "The counts grow with the neighborhood"
                                        : "The weights are part of the rule's text"));
  form_row("Shape", scaled(kRuleWordIndent));
  draw_wide_shapes(sandbox, rule.shape, width);
  for (const bool is_birth : {true, false}) draw_spans(sandbox, is_birth);
  if (!trouble_.empty()) paragraph(tr_message(trouble_), kWarning);
}

}  // namespace golad::viewer
