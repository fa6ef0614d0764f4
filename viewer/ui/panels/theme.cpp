#include "viewer/ui/panels/theme.h"

namespace golad::viewer {
namespace {

WindowLayout current_layout;
bool has_finger = false;

void set_colors(ImGuiStyle& style) {
  constexpr ImU32 kControl = IM_COL32(45, 51, 67, 255);
  constexpr ImU32 kHovered = IM_COL32(61, 69, 91, 255);
  constexpr ImU32 kPressed = IM_COL32(76, 86, 113, 255);
  const auto set = [&](ImU32 color, std::initializer_list<ImGuiCol> parts) {
    for (const ImGuiCol part : parts) style.Colors[part] = ImGui::ColorConvertU32ToFloat4(color);
  };
  set(kText, {ImGuiCol_Text, ImGuiCol_CheckMark});
  set(kFaintText, {ImGuiCol_TextDisabled});
  set(kPanel, {ImGuiCol_WindowBg, ImGuiCol_PopupBg, ImGuiCol_ScrollbarBg});
  set(kWell, {ImGuiCol_MenuBarBg});
  set(kOutline, {ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_ScrollbarGrab});
  set(kControl, {ImGuiCol_Button, ImGuiCol_FrameBg, ImGuiCol_Header});
  set(kHovered, {ImGuiCol_ButtonHovered, ImGuiCol_FrameBgHovered, ImGuiCol_HeaderHovered});
  set(kPressed, {ImGuiCol_ButtonActive, ImGuiCol_FrameBgActive, ImGuiCol_HeaderActive});
  set(IM_COL32(0, 0, 0, 150), {ImGuiCol_ModalWindowDimBg});
  set(kAccent, {ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_TextSelectedBg,
                ImGuiCol_PlotHistogram});
}

}  // namespace

void apply_theme(WindowLayout layout, float pixels_per_unit) {
  current_layout = layout;
  const float scale = scaled(1);
  load_fonts(scaled_with_text(pixels_per_unit));
  ImGui::GetIO().FontGlobalScale = 1 / pixels_per_unit;

  ImGuiStyle& style = ImGui::GetStyle();
  style = {};
  set_colors(style);
  // A finger cannot find out by pointing whether there is more to scroll to.
  if (is_compact())
    style.Colors[ImGuiCol_ScrollbarGrab] = ImGui::ColorConvertU32ToFloat4(kFaintText);
  style.WindowPadding = is_compact() ? ImVec2{10, 6} : ImVec2{14, 10};
  style.FramePadding =
      is_compact() ? ImVec2{8, layout.text_scale > 1.2 ? 7.0F : 10.0F} : ImVec2{12, 7};
  style.ItemSpacing = is_compact() ? ImVec2{5, 6} : ImVec2{8, 8};
  style.ScrollbarSize = is_compact() ? 14 : 10;
  style.WindowBorderSize = 0;
  style.FrameRounding = style.GrabRounding = 6;
  style.PopupRounding = style.ChildRounding = 8;
  style.ScaleAllSizes(scale);
}

bool is_compact() { return current_layout.form != WindowLayout::Form::Roomy; }
bool is_upright() { return current_layout.form == WindowLayout::Form::Upright; }

bool is_touched() { return has_finger; }

void set_touched(bool is_touched) { has_finger = is_touched; }

float scaled_with_text(float length) {
  return scaled(length) * static_cast<float>(current_layout.text_scale);
}

float scaled(float length) { return length * static_cast<float>(current_layout.scale); }

}  // namespace golad::viewer
