#include "viewer/shell/panels/widgets.h"

#include <cmath>

#include "viewer/shell/panels/layout_file.h"

namespace golad::viewer {

Panel::Panel(const char* id, ImVec2 corner, ImVec2 extent, ImGuiWindowFlags flags) {
  ImGui::SetNextWindowPos(corner);
  ImGui::SetNextWindowSize(extent);
  ImGui::Begin(id, nullptr,
               flags | ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoNav);
  note_window(id);
}

CardStyle::CardStyle() {
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, scaled(14));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {scaled(26), scaled(22)});
}

CardStyle::~CardStyle() { ImGui::PopStyleVar(3); }

Card::Card(const char* id, ImVec2 place, ImVec2 pivot, float width) {
  ImGui::SetNextWindowPos(place, ImGuiCond_Always, pivot);
  ImGui::SetNextWindowSize({width, 0});
  const CardStyle style;
  ImGui::Begin(id, nullptr,
               ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoNav);
}

Card::~Card() { ImGui::End(); }

Overlay::Overlay(const char* id, ImVec2 place, ImVec2 pivot, float padding,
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
  label(text);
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
  const bool pressed = ImGui::Button(text, size);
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

std::string clipboard_text() {
  const char* text = ImGui::GetClipboardText();
  return text != nullptr ? text : "";
}

float share_of_line(int count) {
  const float gaps = static_cast<float>(count - 1) * ImGui::GetStyle().ItemSpacing.x;
  return std::floor((ImGui::GetContentRegionAvail().x - gaps) / static_cast<float>(count));
}

}  // namespace golad::viewer
