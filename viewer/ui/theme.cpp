#include "viewer/ui/theme.h"

#include <cmath>

#include "core/base/embedded.h"

namespace golad {
EmbeddedFiles embedded_fonts();
}

namespace golad::viewer {
namespace {

float layout_scale = 1;

/// Latin, Greek and Cyrillic, for the names of files, then punctuation and arrows.
constexpr ImWchar kGlyphs[] = {0x20, 0x17f, 0x370, 0x4ff, 0x2010, 0x2026, 0x2190, 0x2195, 0};

void add_font(std::string_view bytes, float pixels, const ImWchar* glyphs = kGlyphs) {
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  config.OversampleH = 2;
  ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(bytes.data()),
                                             static_cast<int>(bytes.size()), std::round(pixels),
                                             &config, glyphs);
}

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

void apply_theme(float scale, float pixels_per_unit) {
  layout_scale = scale;
  // In the order of `Font`.
  add_font(embedded_fonts()[0].bytes, scaled(17) * pixels_per_unit);
  add_font(embedded_fonts()[1].bytes, scaled(17) * pixels_per_unit);
  add_font(embedded_fonts()[1].bytes, scaled(27) * pixels_per_unit);
  add_font(embedded_fonts()[1].bytes, scaled(72) * pixels_per_unit,
           ImGui::GetIO().Fonts->GetGlyphRangesDefault());
  ImGui::GetIO().FontGlobalScale = 1 / pixels_per_unit;

  ImGuiStyle& style = ImGui::GetStyle();
  set_colors(style);
  style.WindowPadding = {14, 10};
  style.FramePadding = {12, 7};
  style.ItemSpacing = {8, 8};
  style.ScrollbarSize = 10;
  style.WindowBorderSize = 0;
  style.FrameRounding = style.GrabRounding = 6;
  style.PopupRounding = style.ChildRounding = 8;
  style.ScaleAllSizes(scale);
}

float scaled(float length) { return length * layout_scale; }

ImFont* font(Font which) { return ImGui::GetIO().Fonts->Fonts[static_cast<int>(which)]; }

}  // namespace golad::viewer
