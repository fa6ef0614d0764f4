#include "viewer/ui/panels/fields.h"

#include <utility>
#include "core/base/error.h"
#include "core/io/text.h"
#include "viewer/ui/panels/focus.h"
#include "viewer/ui/panels/language_choice.h"
#include "viewer/ui/panels/layout_file.h"
#include "viewer/ui/state/scaling.h"

namespace golad::viewer {
namespace {

void draw_scale_choice(int& percent) {
  const auto text_of = [](int value) { return std::to_string(value) + '%'; };
  if (begin_dropdown("Size of text", text_of(percent), scaled_with_text(76))) {
    for (const int each : Preferences::kScalePercents) {
      const bool has_effect = !is_compact() || each <= 100 * kLargestPhoneText;
      if (has_effect && menu_item(text_of(each).c_str(), {}, each == percent)) percent = each;
    }
    ImGui::EndPopup();
  }
  ImGui::SameLine();
  label(tr("Size of text"));
}

}  // namespace

bool TextField::draw(const char* id, float width, const char* hint) {
  want_characters(text(), Font::Regular);
  const std::string shown_hint = tr(hint);
  const std::string name = tr(id + 2);
  note_text(shown_hint, width_of(shown_hint) < width);
  note_text(name);
  begin_field(id);
  ImGui::SetNextItemWidth(width);
  const bool entered = ImGui::InputTextWithHint(
      id, shown_hint.c_str(), text_.data(), text_.size(),
      ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
  end_field(name, text());
  return entered;
}

void TextField::set(std::string_view text) {
  text_[text.copy(text_.data(), text_.size() - 1)] = '\0';
}

std::uint64_t NumberFields::edit(const std::string& name, float width, std::uint64_t value,
                                 std::uint64_t least, std::uint64_t most, Parse parse) {
  Bound& bound = fields_[name];
  if (bound.value != value) bound.field.set(std::to_string(value));
  bound.field.draw(("##" + name).c_str(), width);
  note_item(name);
  const auto read = [&] { value = parse(trimmed(bound.field.text()), least, most); };
  if (const std::optional refusal = message_of<BadInput>(read)) {
    outline_item(kWarning, scaled(1.5F));
    if (trouble_.empty()) trouble_ = capitalized(tr(name)) + ": " + tr_message(*refusal) + '.';
  }
  bound.value = value;
  return value;
}

std::string NumberFields::take_trouble() { return std::exchange(trouble_, {}); }

float form_row(std::string_view name, float indent, int parts) {
  if (is_upright() && indent > scaled(80)) {
    if (!name.empty()) label(tr(name), kFaintText);
    return share_of_line(parts);
  }
  ImGui::AlignTextToFramePadding();
  const std::string shown = tr(name);
  const float left = indent * scaled_with_text(1) / scaled(1);
  note_text(shown, ImGui::GetCursorPosX() + width_of(shown) <= left);
  label(shown, kFaintText);
  ImGui::SameLine(left);
  return share_of_line(parts);
}

bool option_button(const char* text, bool chosen, ImVec2 size, bool is_enabled) {
  const bool pressed = lit_button(text, chosen, size, is_enabled);
  tell_state(tr(chosen ? "chosen" : "not chosen"));
  return pressed;
}

bool slider(const char* id, float width, int& value, int least, int most, const char* format,
            bool logarithmic) {
  ImGui::SetNextItemWidth(width);
  // The number must stay legible where the grab lies under it.
  const ScopedColor grab(ImGuiCol_SliderGrab, IM_COL32(112, 96, 240, 130));
  return ImGui::SliderInt(
      id, &value, least, most, format,
      ImGuiSliderFlags_AlwaysClamp | (logarithmic ? ImGuiSliderFlags_Logarithmic : 0));
}

void draw_preferences(Preferences& preferences) {
  const float right = ImGui::GetCursorScreenPos().x + share_of_line(1);
  const FramePadding of_boxes(scaled(2), scaled(is_compact() ? 5 : 2));
  checkbox("Animate", preferences.animate);
  if (share_of_line(1) > scaled_with_text(270)) ImGui::SameLine(0, scaled(20));
  checkbox("Color-blind palette", preferences.color_blind);
  if (share_of_line(1) > scaled_with_text(470)) ImGui::SameLine(0, scaled(20));
  const FramePadding of_menus(scaled(8), scaled(is_compact() ? 5 : 2));
  draw_scale_choice(preferences.scale_percent);
  const float width = scaled_with_text(90);
  if (ImGui::GetItemRectMax().x + scaled(16) + width <= right) ImGui::SameLine(0, scaled(16));
  draw_language_choice(preferences.language, width);
}

}  // namespace golad::viewer
