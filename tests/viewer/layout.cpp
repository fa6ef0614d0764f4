#include "tests/viewer/layout.h"

#include <algorithm>
#include <fstream>

namespace golad {

ScreenLayout ScreenLayout::read(const std::string& file) {
  std::ifstream text(file);
  std::string state;
  text >> state;
  ScreenLayout layout{state == "settled", {}};
  for (Rect rect; text >> rect.x >> rect.y >> rect.width >> rect.height;) {
    std::string name;
    std::getline(text.ignore(), name);
    layout.places.push_back({name, rect});
  }
  return layout;
}

std::optional<Rect> ScreenLayout::find(std::string_view name) const {
  const auto found = std::ranges::find(places, name, &Place::name);
  if (found == places.end()) return std::nullopt;
  return found->rect;
}

}  // namespace golad
