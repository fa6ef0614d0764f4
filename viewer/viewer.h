#pragma once

#include <functional>
#include <optional>
#include <string>

#include "core/board/soup.h"
#include "core/formats/world.h"
#include "core/game/record.h"
#include "gpu/backends.h"

namespace golad::viewer {

inline constexpr Size kDefaultSoup{2048, 2048};

struct Launch {
  /// With neither, the window opens on its start screen.
  std::optional<World> world;
  std::optional<Record> game;
  /// A soup starts running and close up. A pattern starts paused, and all in view.
  std::optional<Soup> soup;
  /// Where the world or the game came from, for the list of recent files.
  std::optional<std::string> file;
  std::string title = "Random soup";
  BackendOptions backend;
  /// Stepped before anything else.
  std::uint64_t generations = 0;
  /// Where to save the window's first complete picture, after which it closes.
  std::optional<std::string> screenshot;
  std::function<bool()> should_quit;
};

/// Opens the window, and returns when it is closed. Throws `Failure` if there can be none.
void run_viewer(Launch launch);

}  // namespace golad::viewer
