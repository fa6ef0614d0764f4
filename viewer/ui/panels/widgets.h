#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "viewer/ui/panels/theme.h"
#include "viewer/ui/state/camera.h"
#include "viewer/ui/state/translation.h"

// Text goes through these, so that none of it is ever taken for a format string. A control is given
// its English name, which is its id in every language, and shows that translated. Any other text is
// shown as it is given.

namespace golad::viewer {

inline ImVec2 operator+(ImVec2 a, ImVec2 b) { return {a.x + b.x, a.y + b.y}; }
inline ImVec2 operator-(ImVec2 a, ImVec2 b) { return {a.x - b.x, a.y - b.y}; }
inline Vec to_vec(ImVec2 point) { return {point.x, point.y}; }
inline ImVec2 to_imgui(Vec point) {
  return {static_cast<float>(point.x), static_cast<float>(point.y)};
}

inline ImVec2 screen_center() { return to_imgui(to_vec(ImGui::GetIO().DisplaySize) * 0.5); }

/// Makes the second of a pair of ImGui's calls when it goes. What derives from it makes the first.
template <auto kEnd, auto... kArguments>
struct Scoped {
  Scoped& operator=(Scoped&&) = delete;
  ~Scoped() { kEnd(kArguments...); }
};

template <ImGuiStyleVar kSize>
struct ScopedStyle : Scoped<ImGui::PopStyleVar, 1> {
  ScopedStyle(float x, float y) { ImGui::PushStyleVar(kSize, {x, y}); }
};
using ItemSpacing = ScopedStyle<ImGuiStyleVar_ItemSpacing>;
using FramePadding = ScopedStyle<ImGuiStyleVar_FramePadding>;

struct ScopedColor : Scoped<ImGui::PopStyleColor, 1> {
  ScopedColor(ImGuiCol part, ImU32 color) { ImGui::PushStyleColor(part, color); }
};

struct ScopedFont : Scoped<ImGui::PopFont> {
  explicit ScopedFont(Font face) { ImGui::PushFont(font(face)); }
};

struct ScopedId : Scoped<ImGui::PopID> {
  explicit ScopedId(auto id) { ImGui::PushID(id); }
};

struct ScopedGroup : Scoped<ImGui::EndGroup> {
  ScopedGroup() { ImGui::BeginGroup(); }
};

struct ChildWindow : Scoped<ImGui::EndChild> {
  explicit ChildWindow(const char* id, ImVec2 size = {}, bool has_border = false,
                       ImGuiWindowFlags flags = 0) {
    ImGui::BeginChild(id, size, has_border, flags);
  }
};

/// A window with no decoration, fixed in place behind all that lies over the screen.
struct Panel : Scoped<ImGui::End> {
  Panel(const char* id, ImVec2 corner, ImVec2 extent, ImGuiWindowFlags flags = 0,
        bool scrolls = false, ImVec2 padding = ImGui::GetStyle().WindowPadding);
};

/// Gives the windows that begin while this lives round corners and a border: by default a
/// `CardWindow`'s.
struct CardStyle : Scoped<ImGui::PopStyleVar, 3> {
  CardStyle();
  CardStyle(float rounding, ImVec2 padding);
};

/// A window with round corners, as tall as what is in it.
struct CardWindow : Scoped<ImGui::End> {
  /// `pivot` says which point of the card lies at `place`: (0.5, 0.5) is its center.
  CardWindow(const char* id, float width, ImVec2 place = screen_center(),
             ImVec2 pivot = {0.5F, 0.5F});
};

/// A small window over the board, as large as what is in it.
struct OverlayWindow : Scoped<ImGui::End> {
  OverlayWindow(const char* id, ImVec2 place, ImVec2 pivot, float padding = scaled(7),
                ImGuiWindowFlags flags = 0);
};

/// On a phone, what is drawn while this lives scrolls, so that the heading above it and so much
/// height below it stay in sight.
class ScrollingBody {
 public:
  explicit ScrollingBody(float footer = ImGui::GetFrameHeight());
  ScrollingBody& operator=(ScrollingBody&&) = delete;
  ~ScrollingBody();
};

/// Our own English `text` as it applies to this user: translated, and with a finger, "click" is
/// "tap".
[[nodiscard]] std::string for_pointer(std::string_view text);

/// A dialog's title.
void heading(std::string_view text);
void label(std::string_view text, ImU32 color = kText, Font face = Font::Regular);
/// Its lines end at `right` in the window, or for 0 at the window's edge.
void paragraph(std::string_view text, ImU32 color = kText, Font face = Font::Regular,
               float right = 0);
/// It takes just this room, and shrinks to fit as far as it stays legible.
void fitted_paragraph(std::string_view text, ImU32 color, ImVec2 room);
void centered_label(std::string_view text, ImU32 color = kText, Font face = Font::Regular);
/// At the right end of the line before.
void right_label(std::string_view text, ImU32 color = kText, Font face = Font::Regular);
/// At this place on the screen, with no item. It shrinks to fit `width`, and is then shortened.
void place_text(ImVec2 corner, std::string_view text, ImU32 color, float width = FLT_MAX);
/// A row of a list or a menu, and whether it was clicked.
[[nodiscard]] bool text_row(const void* id, std::string_view text, bool selected,
                            std::string_view note = {});
[[nodiscard]] float width_of(std::string_view text);
/// Of a paragraph that is so wide.
[[nodiscard]] float height_of(std::string_view text, float width);
/// As much of it as fits in `width`.
[[nodiscard]] std::string shortened(std::string_view text, float width);
/// Shown while the pointer rests on the item before.
void tooltip(std::string_view text);
/// In the current window.
void fill_rect(ImVec2 first, ImVec2 last, ImU32 color, float rounding = 0);
/// Likewise, with no item, at this share of the font's size.
void put_text(ImVec2 corner, const std::string& text, ImU32 color, float share = 1);
/// Draws a line along the edge of the item before.
void outline_item(ImU32 color, float thickness);
/// Makes an item of this size to draw in, and gives its corner on the screen.
ImVec2 take_room(ImVec2 size);
/// Likewise one with a dark ground.
ImVec2 draw_well(ImVec2 size, float rounding = scaled(6));
/// Calls `draw` for those rows of a list that are in sight. A `pitch` of -1 is measured.
void for_each_row(std::size_t rows, float pitch, const std::function<void(int row)>& draw);
/// A small square of `color`, and the next item on the same line.
void swatch(Color color);
/// Unlike ImGui's own, it takes the keyboard's focus and is named in the layout file, as are the
/// controls below. Its text shrinks to fit a given width.
[[nodiscard]] bool button(const char* text, ImVec2 size = {});
[[nodiscard]] bool primary_button(const char* text, ImVec2 size = {});
/// A primary button if it `is_lit`.
[[nodiscard]] bool lit_button(const char* text, bool is_lit, ImVec2 size = {},
                              bool is_enabled = true);
[[nodiscard]] bool button_if(bool enabled, const char* text, ImVec2 size = {});
/// It shows its key only where that can be pressed.
bool menu_item(const char* text, std::string_view key = {}, bool is_checked = false,
               bool is_enabled = true);
/// Likewise one that shows other words than its name.
bool menu_item_showing(const char* name, std::string_view shown, std::string_view key,
                       bool is_checked, bool is_enabled);

void checkbox(const char* text, bool& is_on);
/// A button that shows any text, and opens a menu. If true, `ImGui::EndPopup` must follow.
[[nodiscard]] bool begin_dropdown(const char* name, std::string_view shown, float width);
/// Likewise the menu `name`, beside the item before. It opens if that `is_pressed`.
[[nodiscard]] bool begin_menu(const char* name, bool is_pressed);

/// Whether a control has been pressed since the last call, for which a second tap would be a slip.
[[nodiscard]] bool take_single_press();
/// The control before is none of those.
void allow_second_press();

/// The next item follows the one before, unless at this width it would leave the screen.
void same_line_if_room(float width);
/// The next window is this wide, or with 0 as wide as what is in it, as far as the screen allows.
/// It scrolls if it is too tall.
void limit_next_window(float width = 0);
/// The flag for such a window. Rounding would otherwise give a scrollbar to one that fits.
[[nodiscard]] ImGuiWindowFlags scrollbar_flag(const char* id);
/// The width of each of `count` equal items that fill the rest of the line.
[[nodiscard]] float share_of_line(int count);

}  // namespace golad::viewer
