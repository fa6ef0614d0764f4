#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/board/geometry.h"

namespace golad {

/// What the viewer says is on its screen, as viewer/ui/panels/layout_file.h describes.
struct ScreenLayout {
  struct Place {
    std::string name;
    Rect rect;
  };

  /// Empty and not settled if there is no such file yet.
  [[nodiscard]] static ScreenLayout read(const std::string& file);

  /// The first of that name.
  [[nodiscard]] std::optional<Rect> find(std::string_view name) const;

  bool is_settled = false;
  std::vector<Place> places;
};

}  // namespace golad
