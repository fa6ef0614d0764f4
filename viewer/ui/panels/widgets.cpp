#include "viewer/ui/panels/widgets.h"

#include <imgui_internal.h>
#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "core/platform/system.h"
#include "viewer/ui/panels/focus.h"
#include "viewer/ui/panels/layout_file.h"
#include "viewer/ui/panels/narration.h"
#include "viewer/ui/panels/window.h"
#include "viewer/ui/state/key_names.h"

namespace golad::viewer {
namespace {

/// A button's text may shrink a little further than other text, and still count as legible.
constexpr float kLeastButtonText = 0.85F;

bool has_single_press = false;
/// Of each menu that `begin_menu` has opened, since ImGui tells a window's size only inside it.
std::map<ImGuiID, Vec> menu_sizes;

ImVec2 largest_window() { return ImGui::GetIO().DisplaySize - ImVec2{scaled(16), scaled(16)}; }

/// The share of its size to which text may shrink.
float least_text_share() { return 0.8F * scaled(1) / scaled_with_text(1); }

/// Whether the item before ends within its window.
bool ends_in_sight() {
  const ImGuiWindow& window = *ImGui::GetCurrentWindowRead();
  // A tooltip is as wide as its text only from its second frame on.
  const bool is_tooltip = (window.Flags & ImGuiWindowFlags_Tooltip) != 0;
  return window.SkipItems || is_tooltip || ImGui::GetItemRectMax().x <= window.ClipRect.Max.x + 1;
}

/// What a control of this name shows. ImGui's "###" starts an id.
std::string words_of_control(std::string_view name) { return tr(name.substr(0, name.find("###"))); }

/// The label by which ImGui draws `shown`, and knows the control by its name.
std::string imgui_label(std::string_view shown, const char* name) {
  note_text(shown);
  want_characters(shown, Font::Regular);
  return fmt::format("{}###{}", shown, name);
}

/// Ends any control, and says whether the pointer or a key has pressed it.
bool finish_control(const char* name, std::string_view spoken, bool is_clicked) {
  note_item(name);
  const bool is_pressed = focus_button(spoken) || is_clicked;
  has_single_press = has_single_press || is_pressed;
  return is_pressed;
}

}  // namespace

Panel::Panel(const char* id, ImVec2 corner, ImVec2 extent, ImGuiWindowFlags flags, bool scrolls,
             ImVec2 padding) {
  ImGui::SetNextWindowPos(corner);
  ImGui::SetNextWindowSize(extent);
  const ImGuiWindowFlags scrolling =
      scrolls ? 0 : ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;
  const ScopedStyle<ImGuiStyleVar_WindowPadding> style(padding.x, padding.y);
  ImGui::Begin(id, nullptr,
               flags | scrolling | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                   ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav |
                   ImGuiWindowFlags_NoBringToFrontOnFocus);
  note_window(id);
}

CardStyle::CardStyle()
    : CardStyle(scaled(14),
                is_compact() ? ImVec2{scaled(14), scaled(14)} : ImVec2{scaled(26), scaled(22)}) {}

CardStyle::CardStyle(float rounding, ImVec2 padding) {
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, rounding);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, padding);
}

CardWindow::CardWindow(const char* id, float width, ImVec2 place, ImVec2 pivot) {
  ImGui::SetNextWindowPos(place, ImGuiCond_Always, pivot);
  limit_next_window(width);
  const CardStyle style;
  ImGui::Begin(id, nullptr,
               ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoNav | scrollbar_flag(id));
}

OverlayWindow::OverlayWindow(const char* id, ImVec2 place, ImVec2 pivot, float padding,
                             ImGuiWindowFlags flags) {
  ImGui::SetNextWindowPos(place, ImGuiCond_Always, pivot);
  const CardStyle style(scaled(8), {padding, padding});
  ImGui::Begin(id, nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav |
                   ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoFocusOnAppearing | flags);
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
  std::string worded = tr_message(text);
  if (!is_touched()) return worded;
  const std::string swaps = tr("clicking=tapping|click=tap|Click=Tap|Point to=Hold to");
  for (const std::string_view swap : split(swaps, "|")) {
    const std::vector words = split(swap, "=");
    for (std::size_t at = 0;
         words.size() == 2 && (at = worded.find(words[0], at)) != std::string::npos;
         at += words[1].size())
      worded.replace(at, words[0].size(), words[1]);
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
  const ScopedFont lettering(face);
  const ScopedColor ink(ImGuiCol_Text, color);
  ImGui::TextUnformatted(text.data(), text.data() + text.size());
  note_text(text, ends_in_sight());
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
  note_text(text, share * height_of(text, room.x / share) <= room.y + 1);
  const ImVec4 clip{corner.x, corner.y, corner.x + room.x, corner.y + room.y};
  ImGui::GetWindowDrawList()->AddText(ImGui::GetFont(), share * ImGui::GetFontSize(),
                                      {corner.x, std::round(corner.y + spare / 2)}, color,
                                      text.data(), text.data() + text.size(), room.x, &clip);
  ImGui::Dummy(room);
}

void centered_label(std::string_view text, ImU32 color, Font face) {
  const ScopedFont lettering(face);
  ImGui::SetCursorPosX(std::floor((ImGui::GetWindowWidth() - width_of(text)) / 2));
  label(text, color, face);
}

void right_label(std::string_view text, ImU32 color, Font face) {
  ImGui::SameLine();
  const ScopedFont lettering(face);
  const float spare = ImGui::GetContentRegionAvail().x - width_of(text);
  note_text(text, spare >= -ImGui::GetStyle().ItemSpacing.x);
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + spare);
  label(text, color, face);
}

void place_text(ImVec2 corner, std::string_view text, ImU32 color, float width) {
  want_characters(text, Font::Regular);
  const float share = std::clamp(width / (width_of(text) + 1), least_text_share(), 1.0F);
  const std::string shown = shortened(text, width / share);
  note_text(text, shown == text);
  put_text({std::round(corner.x), std::round(corner.y + (1 - share) * ImGui::GetFontSize() / 2)},
           shown, color, share);
}

bool text_row(const void* id, std::string_view text, bool selected, std::string_view note) {
  const ScopedId scope(id);
  const float left = ImGui::GetCursorPosX();
  const bool is_clicked = ImGui::Selectable("", selected, ImGuiSelectableFlags_AllowDoubleClick);
  // Only a menu's rows take the focus, since a list may have thousands.
  const bool is_in_menu = (ImGui::GetCurrentWindowRead()->Flags & ImGuiWindowFlags_Popup) != 0;
  const bool picked =
      is_in_menu ? finish_control(std::string(text).c_str(), text, is_clicked) : is_clicked;
  if (picked && !is_clicked) ImGui::CloseCurrentPopup();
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
  note_text(text);
  if (!ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled)) return;
  ImGui::BeginTooltip();
  paragraph(text, kText, Font::Regular, ImGui::GetIO().DisplaySize.x - scaled(30));
  ImGui::EndTooltip();
}

void fill_rect(ImVec2 first, ImVec2 last, ImU32 color, float rounding) {
  ImGui::GetWindowDrawList()->AddRectFilled(first, last, color, rounding);
}

void put_text(ImVec2 corner, const std::string& text, ImU32 color, float share) {
  ImGui::GetWindowDrawList()->AddText(ImGui::GetFont(), share * ImGui::GetFontSize(), corner, color,
                                      text.c_str());
}

void outline_item(ImU32 color, float thickness) {
  ImGui::GetWindowDrawList()->AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), color,
                                      ImGui::GetStyle().FrameRounding, 0, thickness);
}

ImVec2 take_room(ImVec2 size) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  ImGui::Dummy(size);
  return corner;
}

ImVec2 draw_well(ImVec2 size, float rounding) {
  const ImVec2 corner = take_room(size);
  fill_rect(corner, corner + size, kWell, rounding);
  return corner;
}

void for_each_row(std::size_t rows, float pitch, const std::function<void(int row)>& draw) {
  ImGuiListClipper clipper;
  for (clipper.Begin(static_cast<int>(rows), pitch); clipper.Step();) {
    for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) draw(row);
  }
}

void swatch(Color color) {
  const float side = scaled(11);
  const float line = ImGui::GetTextLineHeight();
  const ImVec2 corner = take_room({side, line}) + ImVec2{0, (line - side) / 2};
  fill_rect(corner, corner + ImVec2{side, side}, to_imgui(color), scaled(3));
  ImGui::SameLine(0, scaled(6));
}

bool button(const char* text, ImVec2 size) {
  // Where the width is given, the text may have all of it.
  const ImVec2 usual = ImGui::GetStyle().FramePadding;
  const FramePadding padding(size.x > 0 ? 0 : usual.x, usual.y);
  const std::string shown = words_of_control(text);
  const float share = (size.x - scaled(6)) / width_of(shown);
  const bool shrinks = size.x > 0 && share < 1;
  if (shrinks && size.y == 0) size.y = ImGui::GetFrameHeight();
  if (shrinks) ImGui::SetWindowFontScale(std::max(share, 0.4F));
  const bool is_clicked = ImGui::Button(imgui_label(shown, text).c_str(), size);
  if (shrinks) ImGui::SetWindowFontScale(1);
  if (!ends_in_sight() || (shrinks && share < kLeastButtonText * least_text_share()))
    note_text(shown, false);
  // A button that is a picture has its name after "##".
  return finish_control(
      text, std::string_view(text).starts_with("##") ? words_of_control(text + 2) : shown,
      is_clicked);
}

bool primary_button(const char* text, ImVec2 size) {
  constexpr ImU32 kLit = IM_COL32(134, 120, 250, 255);
  const ScopedColor usual(ImGuiCol_Button, kAccent);
  const ScopedColor hovered(ImGuiCol_ButtonHovered, kLit);
  const ScopedColor pressed(ImGuiCol_ButtonActive, kLit);
  const ScopedFont lettering(Font::Strong);
  return button(text, size);
}

bool lit_button(const char* text, bool is_lit, ImVec2 size, bool is_enabled) {
  ImGui::BeginDisabled(!is_enabled);
  const bool pressed = is_lit ? primary_button(text, size) : button(text, size);
  ImGui::EndDisabled();
  return pressed;
}

bool button_if(bool enabled, const char* text, ImVec2 size) {
  return lit_button(text, false, size, enabled);
}

bool menu_item(const char* text, std::string_view key, bool is_checked, bool is_enabled) {
  return menu_item_showing(text, words_of_control(text), key, is_checked, is_enabled);
}

bool menu_item_showing(const char* name, std::string_view shown, std::string_view key,
                       bool is_checked, bool is_enabled) {
  const bool shows_key = !is_compact() && !is_touched() && !(kInBrowser && is_browsers_key(key));
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing,
                      {ImGui::GetStyle().ItemSpacing.x, scaled(is_compact() ? 16 : 8)});
  const bool chosen =
      ImGui::MenuItem(imgui_label(shown, name).c_str(), shows_key ? std::string(key).c_str() : "",
                      is_checked, is_enabled);
  ImGui::PopStyleVar();
  ImGui::BeginDisabled(!is_enabled);
  const bool is_pressed = finish_control(name, shown, chosen);
  ImGui::EndDisabled();
  if (is_checked) tell_state(tr("chosen"));
  if (is_pressed && !chosen) ImGui::CloseCurrentPopup();
  return is_pressed;
}

void checkbox(const char* text, bool& is_on) {
  bool shown = is_on;
  const std::string words = words_of_control(text);
  if (finish_control(text, words, ImGui::Checkbox(imgui_label(words, text).c_str(), &shown)))
    is_on = !is_on;
  note_text(words, ends_in_sight());
  tell_state(tr(is_on ? "on##checkbox" : "off##checkbox"));
}

bool begin_menu(const char* name, bool is_pressed) {
  if (is_pressed) ImGui::OpenPopup(name);
  if (!ImGui::IsPopupOpen(name)) return false;
  // It opens towards the middle of the screen, and covers its button if it must.
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const ImVec2 first = ImGui::GetItemRectMin();
  const ImVec2 last = ImGui::GetItemRectMax();
  Vec& last_menu_size = menu_sizes[ImGui::GetID(name)];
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
  const bool is_pressed = button(("##" + std::string(name)).c_str(), {width, 0});
  tell_state(shown);
  const ImVec2 first = ImGui::GetItemRectMin();
  const ImVec2 last = ImGui::GetItemRectMax();
  const ImVec2 tip{last.x - scaled(11), (first.y + last.y) / 2 + scaled(3)};
  ImGui::GetWindowDrawList()->AddTriangleFilled({tip.x - scaled(5), tip.y - scaled(6)},
                                                {tip.x + scaled(5), tip.y - scaled(6)}, tip,
                                                kFaintText);
  // The text is drawn here, since ImGui would cut it short at "##".
  place_text({first.x + scaled(6), (first.y + last.y - ImGui::GetFontSize()) / 2}, shown, kText,
             width - scaled(22));
  return begin_menu(name, is_pressed);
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
