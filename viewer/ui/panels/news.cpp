#include "viewer/ui/panels/news.h"

#include <imgui_internal.h>
#include <algorithm>
#include <optional>

#include "viewer/ui/panels/narration.h"
#include "viewer/ui/panels/widgets.h"

namespace golad::viewer {
namespace {

struct NewsRoom {
  int frame = -1;
  ImVec2 first;
  ImVec2 last;
};

std::optional<NewsRoom> news_room;

/// The news cover all of a small room, and the bottom of a large one. Long ones grow out of it.
void draw_news_within(const std::string& news, const NewsRoom& room) {
  const float padding = scaled(6);
  const ImVec2 inner = room.last - room.first - ImVec2{2 * padding, 2 * padding};
  const float enlargement = scaled_with_text(1) / scaled(1);
  const float least = height_of(news, inner.x * enlargement) / enlargement;
  const bool is_small = inner.y < 4 * ImGui::GetTextLineHeight();
  const float height =
      std::max(least, is_small ? inner.y : std::min(inner.y, height_of(news, inner.x)));
  // It must stand out from the panel that it lies on.
  const ScopedColor border(ImGuiCol_Border, kAccent);
  const OverlayWindow overlay("news",
                              {room.first.x, std::max(room.last.y - height - 2 * padding, 0.0F)},
                              {0, 0}, padding, ImGuiWindowFlags_NoInputs);
  keep_window_in_front();
  fitted_paragraph(news, kText, {inner.x, height});
}

}  // namespace

void keep_window_in_front() {
  if (!ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup))
    ImGui::BringWindowToDisplayFront(ImGui::GetCurrentWindow());
}

void offer_room_for_news(ImVec2 first, ImVec2 last) {
  news_room = NewsRoom{ImGui::GetFrameCount(), first, last};
}

void draw_news(const std::string& news, ImVec2 bottom_center) {
  narrate("news", news);
  if (news_room && news_room->frame == ImGui::GetFrameCount())
    return draw_news_within(news, *news_room);
  const OverlayWindow overlay("news", bottom_center, {0.5F, 1}, scaled(12),
                              ImGuiWindowFlags_NoInputs);
  keep_window_in_front();
  paragraph(news, kText, Font::Regular,
            std::min(scaled(560), ImGui::GetIO().DisplaySize.x - scaled(40)));
}

}  // namespace golad::viewer
