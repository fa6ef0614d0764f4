#include "viewer/ui/widgets.h"

namespace golad::viewer {

Panel::Panel(const char* id, ImVec2 corner, ImVec2 extent, ImGuiWindowFlags flags) {
  ImGui::SetNextWindowPos(corner);
  ImGui::SetNextWindowSize(extent);
  ImGui::Begin(id, nullptr,
               flags | ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoNav);
}

void label(std::string_view text, ImU32 color, Font face) {
  ImGui::PushFont(font(face));
  ImGui::PushStyleColor(ImGuiCol_Text, color);
  ImGui::TextUnformatted(text.data(), text.data() + text.size());
  ImGui::PopStyleColor();
  ImGui::PopFont();
}

float width_of(std::string_view text) {
  return ImGui::CalcTextSize(text.data(), text.data() + text.size()).x;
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

bool primary_button(const char* text, ImVec2 size) {
  constexpr ImU32 kLit = IM_COL32(134, 120, 250, 255);
  ImGui::PushStyleColor(ImGuiCol_Button, kAccent);
  ImGui::PushStyleColor(ImGuiCol_ButtonHovered, kLit);
  ImGui::PushStyleColor(ImGuiCol_ButtonActive, kLit);
  ImGui::PushFont(font(Font::Strong));
  const bool pressed = ImGui::Button(text, size);
  ImGui::PopFont();
  ImGui::PopStyleColor(3);
  return pressed;
}

}  // namespace golad::viewer
