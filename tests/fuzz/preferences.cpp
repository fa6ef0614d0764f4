#include "tests/fuzz/preferences.h"

#include "commands/options/common_options.h"
#include "commands/options/game_options.h"
#include "core/io/text.h"
#include "gpu/device/plan_cache.h"
#include "tests/fuzz/checks.h"

#if GOLAD_HAS_VIEWER
#include "viewer/game/state/saved_game.h"
#include "viewer/online/state/ticket.h"
#include "viewer/ui/state/preferences.h"
#endif

namespace golad::fuzz {
namespace {

/// Each line is a name, a space and a value.
void options(const std::string& input) {
  std::map<std::string, std::string> given;
  for (const std::string_view line : split(input, "\n")) {
    const std::size_t space = std::min(line.find(' '), line.size());
    given.emplace(line.substr(0, space), trimmed(line.substr(space)));
  }
  commands::GameOptions game;
  BackendOptions backend;
  commands::OptionTable table;
  add_backend_options(table, backend);
  const bool is_game = given.contains("preset");
  is_game ? add_game_options(table, game, false)
          : add_board_options(table, game.source, commands::Opens::Patterns);
  table.read(given);
  if (is_game) static_cast<void>(game.settings());
}

Texts lists_of_options() {
  return {
      "size 2^6x1e2\nrule HighLife\nedges wrap\ncolors 3\ndensity 0.3\nsymmetry D8\nseed 7",
      "preset conquest\nsize 900\nplayers 3\nrule B35/S236\nkomi 0/5/9\nclock 60+1\nbackend cpu"};
}

void plans(const std::string& input) {
  const std::string file = as_file(input);
  const gpu::Plan plan{{2, 8, 155}, 64};
  gpu::remember_plan(file, "a\tkey", plan);
  require(gpu::recall_plan(file, "a\tkey") == plan, "a plan is forgotten");
}

#if GOLAD_HAS_VIEWER
void settings(const std::string& input) {
  viewer::Preferences read;
  read_preferences({"settings", input}, read);
  const std::string text = written([&](const Sink& sink) { write_preferences(read, sink); });
  viewer::Preferences again;
  read_back([&] { read_preferences({"again", text}, again); });
  require(again == read, "saved settings differ");
}

void ticket(const std::string& input) {
  const viewer::Ticket read = viewer::read_ticket({"ticket", input});
  const std::filesystem::path file = as_file("");
  save_ticket(file, read);
  require(read_back([&] { return viewer::read_ticket(TextReader(file)); }) == read,
          "a saved ticket differs");
}

void entry(const std::string& input) {
  TextReader text("entry", input);
  static_cast<void>(
      viewer::draw_sketch(read_card(viewer::HeadLines(text)).sketch, kStandardPalette));
  const auto turns_in = [](const viewer::SavedGame& game) { return game.main_line().turns.size(); };
  const viewer::SavedGame read = viewer::read_saved_game(std::move(text));
  const std::string again = written([&](const Sink& sink) { write_saved_game(read, sink); });
  require(turns_in(read_back([&] {
            return viewer::read_saved_game({"again", again});
          })) == turns_in(read),
          "a saved bookmark differs");
}
#endif

}  // namespace

std::vector<Target> preference_targets() {
  std::vector<Target> all{{"options", options, lists_of_options},
                          {"plans", plans, [] { return samples("gpu-plans"); }}};
#if GOLAD_HAS_VIEWER
  all.push_back({"settings", settings, [] { return samples("settings-"); }});
  all.push_back({"ticket", ticket, [] { return samples(".link"); }});
  all.push_back({"entry", entry, [] { return samples(".entry"); }});
#endif
  return all;
}

}  // namespace golad::fuzz
