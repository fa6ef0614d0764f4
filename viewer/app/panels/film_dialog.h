#pragma once

#include "viewer/app/state/app.h"
#include "viewer/ui/panels/fields.h"

namespace golad::viewer {

/// The dialog that asks how a film is to be made.
class FilmForm {
 public:
  void begin(const FilmDialog& dialog);
  void draw(App& app, const FilmDialog& dialog, bool entered);

 private:
  void draw_timing(FilmChoices& choices, float indent);

  NumberFields fields_;
  std::uint64_t first_ = 0;
  std::uint64_t last_ = 0;
  /// Why the choices were refused when Save was last pressed.
  std::string refusal_;
};

}  // namespace golad::viewer
