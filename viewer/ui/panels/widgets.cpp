#include "viewer/ui/panels/widgets.h"

#include <algorithm>
#include <cmath>

#include "core/platform/system.h"
#include "viewer/ui/panels/layout_file.h"
#include "viewer/ui/state/key_names.h"

namespace golad::viewer {

Panel::Panel(const char* id, ImVec2 corner, ImVec2 extent, ImGuiWindowFlags flags, bool scrolls) {
  ImGui::SetNextWindowPos(corner);
  ImGui::SetNextWindowSize(extent);
  const ImGuiWindowFlags scrolling =
      scrolls ? 0 : ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;
  ImGui::Begin(id, nullptr,
               flags | scrolling | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                   ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav);
  note_window(id);
}

CardStyle::CardStyle() {
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, scaled(14));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, is_compact() ? ImVec2{scaled(14), scaled(14)}
                                                                : ImVec2{scaled(26), scaled(22)});
}

CardStyle::~CardStyle() { ImGui::PopStyleVar(3); }

CardWindow::CardWindow(const char* id, ImVec2 place, ImVec2 pivot, float width) {
  ImGui::SetNextWindowPos(place, ImGuiCond_Always, pivot);
  limit_next_window(width);
  const CardStyle style;
  ImGui::Begin(id, nullptr,
               ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoNav);
}

CardWindow::~CardWindow() { ImGui::End(); }

OverlayWindow::OverlayWindow(const char* id, ImVec2 place, ImVec2 pivot, float padding,
                             ImGuiWindowFlags flags) {
  ImGui::SetNextWindowPos(place, ImGuiCond_Always, pivot);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, scaled(8));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {padding, padding});
  ImGui::Begin(id, nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav |
                   ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoFocusOnAppearing | flags);
  ImGui::PopStyleVar(3);
  note_window(id);
}

void label(std::string_view text, ImU32 color, Font face) {
  want_characters(text, face);
  ImGui::PushFont(font(face));
  ImGui::PushStyleColor(ImGuiCol_Text, color);
  ImGui::TextUnformatted(text.data(), text.data() + text.size());
  ImGui::PopStyleColor();
  ImGui::PopFont();
}

void paragraph(std::string_view text, ImU32 color) {
  ImGui::PushTextWrapPos();
  label(text, color);
  ImGui::PopTextWrapPos();
}

void centered_label(std::string_view text, ImU32 color, Font face) {
  ImGui::PushFont(font(face));
  ImGui::SetCursorPosX(std::floor((ImGui::GetWindowWidth() - width_of(text)) / 2));
  ImGui::PopFont();
  label(text, color, face);
}

void right_label(std::string_view text, ImU32 color, Font face) {
  ImGui::SameLine();
  ImGui::PushFont(font(face));
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - width_of(text));
  ImGui::PopFont();
  label(text, color, face);
}

bool text_row(const void* id, std::string_view text, bool selected, std::string_view note) {
  ImGui::PushID(id);
  const float left = ImGui::GetCursorPosX();
  const bool picked = ImGui::Selectable("", selected, ImGuiSelectableFlags_AllowDoubleClick);
  ImGui::PopID();
  ImGui::SameLine(left);
  label(text);
  if (!note.empty()) {
    ImGui::SameLine(0, scaled(14));
    label(note, kFaintText);
  }
  return picked;
}

float width_of(std::string_view text) {
  return ImGui::CalcTextSize(text.data(), text.data() + text.size()).x;
}

std::string shortened(std::string_view text, float width) {
  if (width_of(text) <= width) return std::string(text);
  const char* end = text.data();
  ImGui::GetFont()->CalcTextSizeA(ImGui::GetFontSize(), width - width_of("…"), 0, text.data(),
                                  text.data() + text.size(), &end);
  return std::string(text.substr(0, end - text.data())) + "…";
}

void tooltip(std::string_view text) {
  if (!ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled)) return;
  ImGui::BeginTooltip();
  ImGui::PushTextWrapPos(ImGui::GetIO().DisplaySize.x - scaled(30));
  label(text);
  ImGui::PopTextWrapPos();
  ImGui::EndTooltip();
}

void swatch(Color color) {
  const float side = scaled(11);
  const ImVec2 cursor = ImGui::GetCursorScreenPos();
  const ImVec2 corner{cursor.x, cursor.y + (ImGui::GetTextLineHeight() - side) / 2};
  ImGui::GetWindowDrawList()->AddRectFilled(corner, {corner.x + side, corner.y + side},
                                            to_imgui(color), scaled(3));
  ImGui::Dummy({side, ImGui::GetTextLineHeight()});
  ImGui::SameLine(0, scaled(6));
}

bool button(const char* text, ImVec2 size) {
  // Where the width is given, the text may have all of it.
  const ImVec2 padding = ImGui::GetStyle().FramePadding;
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {size.x > 0 ? 0 : padding.x, padding.y});
  const bool pressed = ImGui::Button(text, size);
  ImGui::PopStyleVar();
  note_item(text);
  return pressed;
}

bool primary_button(const char* text, ImVec2 size) {
  constexpr ImU32 kLit = IM_COL32(134, 120, 250, 255);
  ImGui::PushStyleColor(ImGuiCol_Button, kAccent);
  ImGui::PushStyleColor(ImGuiCol_ButtonHovered, kLit);
  ImGui::PushStyleColor(ImGuiCol_ButtonActive, kLit);
  ImGui::PushFont(font(Font::Strong));
  const bool pressed = button(text, size);
  ImGui::PopFont();
  ImGui::PopStyleColor(3);
  return pressed;
}

bool button_if(bool enabled, const char* text, ImVec2 size) {
  ImGui::BeginDisabled(!enabled);
  const bool pressed = button(text, size);
  ImGui::EndDisabled();
  return pressed;
}

bool menu_item(const char* text, std::string_view key, bool is_checked, bool is_enabled) {
  const bool shows_key = !is_compact() && !(kInBrowser && is_browsers_key(key));
  const bool chosen =
      ImGui::MenuItem(text, shows_key ? std::string(key).c_str() : "", is_checked, is_enabled);
  note_item(text);
  return chosen;
}

void same_line_if_room(float width) {
  const float end = ImGui::GetItemRectMax().x + ImGui::GetStyle().ItemSpacing.x + width;
  if (end <= ImGui::GetIO().DisplaySize.x - scaled(18)) ImGui::SameLine();
}

void limit_next_window(float width) {
  const float margin = scaled(16);
  const ImVec2 most{ImGui::GetIO().DisplaySize.x - margin, ImGui::GetIO().DisplaySize.y - margin};
  if (width > 0) ImGui::SetNextWindowSize({std::min(width, most.x), 0});
  ImGui::SetNextWindowSizeConstraints({0, 0}, most);
}

float share_of_line(int count) {
  const float gaps = static_cast<float>(count - 1) * ImGui::GetStyle().ItemSpacing.x;
  return std::floor((ImGui::GetContentRegionAvail().x - gaps) / static_cast<float>(count));
}

}  // namespace golad::viewer
