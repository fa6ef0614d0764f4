#pragma once

#include <span>
#include <string_view>

#include "viewer/app/state/app.h"

namespace golad::viewer {

inline CommandState always(App& /*app*/) { return {}; }
inline void play_again(App& app) { app.game_model().session().play_again(); }

/// A row of the one table from which all keys, menus and buttons come.
struct CommandRow {
  CommandId id;
  /// The name in menus and the list of keys. A button has what follows a "|", if there is one.
  std::string_view words;
  /// The keys as `Input` names them, between spaces.
  std::string_view keys;
  void (*run)(App&);
  /// Words that this leaves empty come from the row.
  CommandState (*state)(App&) = always;
  /// A button's tooltip, in which "{}" stands for the key. The default gives the name and the key.
  const char* tip = nullptr;

  [[nodiscard]] std::string_view name() const { return words.substr(0, words.find('|')); }
  /// The key to show: the first that a browser does not keep for itself.
  [[nodiscard]] std::string first_key() const;
};

/// A part of the table. Only the sandbox shows its menus as such.
struct Menu {
  const char* name;
  /// The menu's column in the list of keys, if it is listed there.
  std::optional<int> column;
  /// A line is drawn between two groups.
  std::vector<std::vector<CommandRow>> groups;
};

/// The menus whose keys work on that screen.
[[nodiscard]] std::span<const Menu> menus_of(Screen screen);

// The parts of the table.
[[nodiscard]] std::vector<Menu> game_menus();
[[nodiscard]] std::vector<Menu> sandbox_menus();
[[nodiscard]] Menu compare_menu();
/// Lessons, puzzles and the next rank.
[[nodiscard]] std::vector<CommandRow> training_commands();
/// The sandbox's commands that only its panels have.
[[nodiscard]] std::vector<CommandRow> sandbox_panel_commands();

// The rows that several screens share.
[[nodiscard]] CommandRow open_command();
[[nodiscard]] CommandRow library_command();
[[nodiscard]] CommandRow paste_command();
[[nodiscard]] CommandRow minimap_command();
/// A browser has none.
[[nodiscard]] std::vector<CommandRow> quit_commands();
[[nodiscard]] std::vector<CommandRow> scale_commands();
[[nodiscard]] Menu help_menu(int column);

template <bool (*kHolds)(App&)>
CommandState offered_if(App& app) {
  return {.is_offered = kHolds(app)};
}

template <class Kind>
void ask(App& app) {
  app.ask(Kind{});
}

template <bool Preferences::*kSwitch>
[[nodiscard]] CommandRow switch_command(CommandId id, const char* name, std::string_view keys) {
  return {id, name, keys,
          [](App& app) { app.preferences().*kSwitch = !(app.preferences().*kSwitch); },
          [](App& app) { return CommandState{.is_checked = app.preferences().*kSwitch}; }};
}

}  // namespace golad::viewer
