#include "viewer/ui/panels/fields.h"

#include "core/io/text.h"
#include "core/io/value_parsers.h"
#include "viewer/ui/panels/layout_file.h"

namespace golad::viewer {
namespace {

void draw_scale_choice(int& percent) {
  const auto text_of = [](int value) { return std::to_string(value) + '%'; };
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {scaled(8), scaled(is_compact() ? 5 : 2)});
  ImGui::SetNextItemWidth(scaled(86));
  if (ImGui::BeginCombo("Size of text", text_of(percent).c_str(), ImGuiComboFlags_HeightLarge)) {
    for (const int each : Preferences::kScalePercents) {
      if (ImGui::Selectable(text_of(each).c_str(), each == percent)) percent = each;
    }
    ImGui::EndCombo();
  }
  note_item("Size of text");
  ImGui::PopStyleVar();
}

}  // namespace

bool TextField::draw(const char* id, float width, const char* hint) {
  want_characters(text(), Font::Regular);
  ImGui::SetNextItemWidth(width);
  return ImGui::InputTextWithHint(
      id, hint, text_.data(), text_.size(),
      ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
}

void TextField::set(std::string_view text) {
  text_[text.copy(text_.data(), text_.size() - 1)] = '\0';
}

void NumberField::set(std::uint64_t number) { field_.set(with_commas(number)); }

std::uint64_t NumberField::get(std::uint64_t least, std::uint64_t most) const {
  return parse_grouped_count(field_.text(), least, most);
}

float form_row(std::string_view name, float indent, int parts) {
  if (is_upright() && indent > scaled(80)) {
    if (!name.empty()) label(name, kFaintText);
    return share_of_line(parts);
  }
  ImGui::AlignTextToFramePadding();
  label(name, kFaintText);
  ImGui::SameLine(indent);
  return share_of_line(parts);
}

bool option_button(const char* text, bool chosen, ImVec2 size) {
  return chosen ? primary_button(text, size) : button(text, size);
}

bool slider(const char* id, float width, int& value, int least, int most, const char* format,
            bool logarithmic) {
  ImGui::SetNextItemWidth(width);
  // The number must stay legible where the grab lies under it.
  ImGui::PushStyleColor(ImGuiCol_SliderGrab, IM_COL32(112, 96, 240, 130));
  const bool changed = ImGui::SliderInt(
      id, &value, least, most, format,
      ImGuiSliderFlags_AlwaysClamp | (logarithmic ? ImGuiSliderFlags_Logarithmic : 0));
  ImGui::PopStyleColor();
  return changed;
}

void draw_preferences(Preferences& preferences) {
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {scaled(2), scaled(is_compact() ? 5 : 2)});
  ImGui::Checkbox("Animate", &preferences.animate);
  ImGui::SameLine(0, scaled(20));
  ImGui::Checkbox("Color-blind palette", &preferences.color_blind);
  draw_scale_choice(preferences.scale_percent);
  ImGui::PopStyleVar();
}

}  // namespace golad::viewer
