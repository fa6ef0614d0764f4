#pragma once

#include <string_view>

#include "core/picture/picture.h"

namespace golad {

/// Writes a line of UTF-8 on a picture, in the program's own font. All digits are equally wide, so
/// that a number does not jitter as it counts.
class Lettering {
 public:
  /// `height` is that of a line, in pixels.
  explicit Lettering(double height) : height_(height) {}

  [[nodiscard]] double width_of(std::string_view text) const;
  /// The capitals are centered on `middle`. What falls outside the picture is left out.
  void write(Picture& picture, double left, double middle, std::string_view text,
             Color color) const;

 private:
  double height_;
};

/// `below`, with a `share` of it covered by `above`.
[[nodiscard]] Color blended(Color below, Color above, double share);
/// The part of `area` that lies on the picture.
void fill_rect(Picture& picture, Rect area, Color color);

}  // namespace golad
