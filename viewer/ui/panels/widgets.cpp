#include "viewer/ui/panels/widgets.h"

#include <imgui_internal.h>
#include <algorithm>
#include <cmath>
#include <utility>

#include "core/platform/system.h"
#include "viewer/ui/panels/focus.h"
#include "viewer/ui/panels/layout_file.h"
#include "viewer/ui/panels/narration.h"
#include "viewer/ui/panels/window.h"
#include "viewer/ui/state/key_names.h"

namespace golad::viewer {
namespace {

bool has_single_press = false;
/// Of the menu that `begin_menu` opened last, since ImGui tells a window's size only inside it.
Vec last_menu_size;

ImVec2 largest_window() {
  const float margin = scaled(16);
  return {ImGui::GetIO().DisplaySize.x - margin, ImGui::GetIO().DisplaySize.y - margin};
}

/// The share of its size to which text may shrink.
float least_text_share() { return 0.8F * scaled(1) / scaled_with_text(1); }

/// Ends any control, and says whether the pointer or a key has pressed it.
bool finish_control(const char* text, bool is_clicked) {
  note_item(text);
  const bool is_pressed = focus_button(text) || is_clicked;
  has_single_press = has_single_press || is_pressed;
  return is_pressed;
}

}  // namespace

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
                   ImGuiWindowFlags_NoNav | scrollbar_flag(id));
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

ScrollingBody::ScrollingBody(float footer) {
  if (!is_compact()) return;
  const ImGuiWindow& card = *ImGui::GetCurrentWindowRead();
  const float room = std::floor(largest_window().y - ImGui::GetCursorPosY() - footer -
                                ImGui::GetStyle().ItemSpacing.y - card.WindowPadding.y) -
                     1;
  const float content = ImGui::GetStateStorage()->GetFloat(ImGui::GetID("body"), room);
  ImGui::BeginChild("body", {0, std::max(std::min(content, room), ImGui::GetFrameHeight())}, false,
                    content > room ? 0 : ImGuiWindowFlags_NoScrollbar);
  if (ImGui::IsWindowAppearing()) ImGui::SetScrollY(0);
}

ScrollingBody::~ScrollingBody() {
  if (!is_compact()) return;
  const float content = std::ceil(ImGui::GetCursorPosY() - ImGui::GetStyle().ItemSpacing.y);
  ImGui::EndChild();
  // A window that is hidden for its first frame lays nothing out.
  float& known = *ImGui::GetStateStorage()->GetFloatRef(ImGui::GetID("body"), FLT_MAX);
  if (content > 0 && std::exchange(known, content) != content) Window::wake();
}

std::string for_pointer(std::string_view text) {
  constexpr std::pair<std::string_view, std::string_view> kWords[] = {
      {"clicking", "tapping"}, {"click", "tap"}, {"Click", "Tap"}, {"Point to", "Hold to"}};
  std::string worded(text);
  for (const auto& [mouse, finger] : kWords) {
    while (is_touched() && worded.find(mouse) != std::string::npos)
      worded.replace(worded.find(mouse), mouse.size(), finger);
  }
  return worded;
}

void heading(std::string_view text) {
  narrate("dialog", text);
  const bool fits = width_of(text) * font(Font::Heading)->FontSize / font(Font::Regular)->FontSize <
                    0.95F * share_of_line(1);
  paragraph(text, kText, fits && !(is_compact() && !is_upright()) ? Font::Heading : Font::Strong);
}

void label(std::string_view text, ImU32 color, Font face) {
  want_characters(text, face);
  ImGui::PushFont(font(face));
  ImGui::PushStyleColor(ImGuiCol_Text, color);
  ImGui::TextUnformatted(text.data(), text.data() + text.size());
  ImGui::PopStyleColor();
  ImGui::PopFont();
}

void paragraph(std::string_view text, ImU32 color, Font face, float right) {
  ImGui::PushTextWrapPos(right);
  label(text, color, face);
  ImGui::PopTextWrapPos();
}

void fitted_paragraph(std::string_view text, ImU32 color, ImVec2 room) {
  want_characters(text, Font::Regular);
  float share = 1;
  while (share > least_text_share() && share * height_of(text, room.x / share) > room.y + 1)
    share -= 0.05F;
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const float spare = std::max(room.y - share * height_of(text, room.x / share), 0.0F);
  const ImVec4 clip{corner.x, corner.y, corner.x + room.x, corner.y + room.y};
  ImGui::GetWindowDrawList()->AddText(ImGui::GetFont(), share * ImGui::GetFontSize(),
                                      {corner.x, std::round(corner.y + spare / 2)}, color,
                                      text.data(), text.data() + text.size(), room.x, &clip);
  ImGui::Dummy(room);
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
  const bool is_clicked = ImGui::Selectable("", selected, ImGuiSelectableFlags_AllowDoubleClick);
  // Only a menu's rows take the focus, since a list may have thousands.
  const bool is_in_menu = (ImGui::GetCurrentWindowRead()->Flags & ImGuiWindowFlags_Popup) != 0;
  const bool picked =
      is_in_menu ? finish_control(std::string(text).c_str(), is_clicked) : is_clicked;
  if (picked && !is_clicked) ImGui::CloseCurrentPopup();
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

float height_of(std::string_view text, float width) {
  return ImGui::CalcTextSize(text.data(), text.data() + text.size(), false, width).y;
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
  paragraph(text, kText, Font::Regular, ImGui::GetIO().DisplaySize.x - scaled(30));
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
  const float share = (size.x - scaled(6)) / ImGui::CalcTextSize(text, nullptr, true).x;
  const bool shrinks = size.x > 0 && share < 1;
  if (shrinks && size.y == 0) size.y = ImGui::GetFrameHeight();
  if (shrinks) ImGui::SetWindowFontScale(std::max(share, 0.4F));
  const bool is_clicked = ImGui::Button(text, size);
  if (shrinks) ImGui::SetWindowFontScale(1);
  ImGui::PopStyleVar();
  return finish_control(text, is_clicked);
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

bool lit_button(const char* text, bool is_lit, ImVec2 size) {
  return is_lit ? primary_button(text, size) : button(text, size);
}

bool button_if(bool enabled, const char* text, ImVec2 size) {
  ImGui::BeginDisabled(!enabled);
  const bool pressed = button(text, size);
  ImGui::EndDisabled();
  return pressed;
}

bool menu_item(const char* text, std::string_view key, bool is_checked, bool is_enabled) {
  const bool shows_key = !is_compact() && !is_touched() && !(kInBrowser && is_browsers_key(key));
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing,
                      {ImGui::GetStyle().ItemSpacing.x, scaled(is_compact() ? 16 : 8)});
  const bool chosen =
      ImGui::MenuItem(text, shows_key ? std::string(key).c_str() : "", is_checked, is_enabled);
  ImGui::PopStyleVar();
  ImGui::BeginDisabled(!is_enabled);
  const bool is_pressed = finish_control(text, chosen);
  ImGui::EndDisabled();
  if (is_checked) tell_state("chosen");
  if (is_pressed && !chosen) ImGui::CloseCurrentPopup();
  return is_pressed;
}

void checkbox(const char* text, bool& is_on) {
  bool shown = is_on;
  if (finish_control(text, ImGui::Checkbox(text, &shown))) is_on = !is_on;
  tell_state(is_on ? "on" : "off");
}

bool begin_menu(const char* name) {
  if (!ImGui::IsPopupOpen(name)) return false;
  // It opens towards the middle of the screen, and covers its button if it must.
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const ImVec2 first = ImGui::GetItemRectMin();
  const ImVec2 last = ImGui::GetItemRectMax();
  const ImVec2 size = to_imgui(last_menu_size);
  const float top = first.y > screen.y / 2 ? first.y - scaled(4) - size.y : last.y + scaled(4);
  ImGui::SetNextWindowPos({std::max(std::min(first.x, screen.x - scaled(8) - size.x), scaled(8)),
                           std::max(std::min(top, screen.y - scaled(8) - size.y), scaled(8))});
  limit_next_window();
  if (!ImGui::BeginPopup(name,
                         ImGuiWindowFlags_NoMove |
                             (size.y < largest_window().y - 2 ? ImGuiWindowFlags_NoScrollbar : 0)))
    return false;
  last_menu_size = to_vec(ImGui::GetWindowSize());
  if (last_menu_size != to_vec(size)) Window::wake();
  return true;
}

bool begin_dropdown(const char* name, std::string_view shown, float width) {
  if (button(("##" + std::string(name)).c_str(), {width, 0})) ImGui::OpenPopup(name);
  tell_state(shown);
  const ImVec2 first = ImGui::GetItemRectMin();
  const ImVec2 last = ImGui::GetItemRectMax();
  const ImVec2 tip{last.x - scaled(11), (first.y + last.y) / 2 + scaled(3)};
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddTriangleFilled({tip.x - scaled(5), tip.y - scaled(6)},
                         {tip.x + scaled(5), tip.y - scaled(6)}, tip, kFaintText);
  // The text is drawn here, since ImGui would cut it short at "##".
  want_characters(shown, Font::Regular);
  const float room = width - scaled(25);
  const float share = std::clamp(room / (width_of(shown) + 1), least_text_share(), 1.0F);
  const float size = share * ImGui::GetFontSize();
  list.AddText(ImGui::GetFont(), size,
               {first.x + std::round(scaled(7)), std::round((first.y + last.y - size) / 2)}, kText,
               shortened(shown, room / share).c_str());
  return begin_menu(name);
}

bool take_single_press() { return std::exchange(has_single_press, false); }

void allow_second_press() { has_single_press = false; }

void same_line_if_room(float width) {
  const float end = ImGui::GetItemRectMax().x + ImGui::GetStyle().ItemSpacing.x + width;
  if (end <= ImGui::GetIO().DisplaySize.x - scaled(18)) ImGui::SameLine();
}

void limit_next_window(float width) {
  const ImVec2 most = largest_window();
  if (width > 0) ImGui::SetNextWindowSize({std::min(width, most.x), 0});
  ImGui::SetNextWindowSizeConstraints({0, 0}, most);
}

ImGuiWindowFlags scrollbar_flag(const char* id) {
  const ImGuiWindow* window = ImGui::FindWindowByName(id);
  const bool is_cut = window != nullptr &&
                      window->ContentSize.y + 2 * window->WindowPadding.y > largest_window().y + 1;
  return is_cut ? 0 : ImGuiWindowFlags_NoScrollbar;
}

float share_of_line(int count) {
  const float gaps = static_cast<float>(count - 1) * ImGui::GetStyle().ItemSpacing.x;
  return std::floor((ImGui::GetContentRegionAvail().x - gaps) / static_cast<float>(count));
}

}  // namespace golad::viewer
