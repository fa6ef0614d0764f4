#pragma once

#include <imgui.h>

#include <span>
#include <string_view>

#include "viewer/platform/window.h"
#include "viewer/shell/state/app.h"

namespace golad::viewer {

/// Something to do on a screen. Its menus, its keys and the list of them all come from these.
struct Command {
  const char* name;
  /// As `Input` names them, between spaces. Menus show the first.
  std::string_view keys;
  void (*run)(App&);
  // Either may be null.
  bool (*is_enabled)(App&) = nullptr;
  bool (*is_checked)(App&) = nullptr;

  [[nodiscard]] bool can_run(App& app) const { return is_enabled == nullptr || is_enabled(app); }
  /// Of those that a browser does not keep for itself.
  [[nodiscard]] std::string first_key() const;
};

struct Menu {
  const char* name;
  /// A line is drawn between two groups.
  std::vector<std::vector<Command>> groups;
};

[[nodiscard]] std::span<const Menu> sandbox_menus();
/// A game has no menu bar, so these only group its keys.
[[nodiscard]] std::span<const Menu> game_menus();
/// The keys of the start screen and of the setup screen.
[[nodiscard]] std::span<const Menu> start_menus();
[[nodiscard]] Menu help_menu();
[[nodiscard]] std::vector<Command> scale_commands();
/// None in a browser.
[[nodiscard]] std::vector<Command> quit_commands();

void paste_clipboard(App& app);
/// Where a link that holds a pattern or a game leads. Empty if no such site is known.
[[nodiscard]] std::string site_for_links(App& app);

/// The sandbox must have one of this name.
[[nodiscard]] const Command& command(std::string_view name);
void run_typed_commands(App& app, std::span<const Menu> menus, const Input& input);

/// A button for a command, whose tooltip gives its name and key.
void command_button(App& app, std::string_view name, const char* text, ImVec2 size = {});

}  // namespace golad::viewer
