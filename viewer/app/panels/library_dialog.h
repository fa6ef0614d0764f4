#pragma once

#include "viewer/app/state/app.h"

namespace golad::viewer {

/// Lists the library's games and boards, to be opened or deleted. It fills the current dialog.
class LibraryList {
 public:
  void draw(App& app);

 private:
  enum class Filter : std::uint8_t { All, Unfinished, Finished, Boards };

  [[nodiscard]] bool passes(const LibraryCard& card) const;

  Filter filter_ = Filter::All;
};

/// Fills the dialog that shows while another viewer has what is on screen.
void draw_displaced(App& app, bool entered);

}  // namespace golad::viewer
