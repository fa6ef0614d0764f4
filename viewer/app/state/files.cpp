#include "viewer/app/state/files.h"

#include <fmt/core.h>

#include <cmath>

#include "commands/bench/report.h"
#include "core/base/error.h"
#include "core/formats/writers.h"
#include "core/io/text.h"
#include "core/picture/layout.h"
#include "core/platform/atomic_file.h"
#include "core/timeline/sandbox_file.h"
#include "net/protocol/text_link.h"

namespace golad::viewer {
namespace {

namespace fs = std::filesystem;

using Export = std::function<void(Timeline&, const Sink&, const WorkContext&)>;

void ask_to_export(App& app, std::string title, const std::string& extension, const Export& write) {
  const auto use = [&app, extension, write](const fs::path& path) {
    const auto job = [=, &inbox = app.inbox()](Timeline& timeline, const WorkContext& context) {
      if (!has_ending(path.string(), extension)) {
        throw BadInput(path.string() + ": the name must end in " + extension);
      }
      write_file(path, [&](const Sink& sink) { write(timeline, sink, context); });
      inbox.announce("Saved " + path.string());
    };
    app.sandbox().thread().perform("Saving " + path.filename().string(), job, Task::Kind::Saving);
  };
  app.ask(FileDialog{std::move(title), app.sandbox().file_name(extension), "", use});
}

void ask_to_save(App& app, std::string title, std::string_view extension, std::string hint,
                 const std::function<void()>& then) {
  const auto use = [&app, then](const fs::path& path) {
    app.sandbox().save(path, [&app, then, path] {
      app.profile().remember(path);
      if (then) then();
    });
  };
  app.ask(FileDialog{std::move(title), app.sandbox().file_name(extension), std::move(hint), use});
}

Export picture_of(App& app, Rect wanted, Scale scale) {
  return [=, palette = app.preferences().palette()](Timeline& timeline, const Sink& sink,
                                                    const WorkContext&) {
    const Rect region = intersection(wanted, timeline.board().bounds());
    if (region.empty()) throw BadInput("none of the board is in view");
    Picture picture = timeline.board().cells().draw(region, scale.block, palette);
    encode_png(laid_out(std::move(picture), scale.factor, timeline.board().automaton(), palette),
               sink);
  };
}

/// On any thread. `attributes` are those of the `<golad-view>`.
void share(Inbox& inbox, const std::string& site, Sharing sharing, std::string_view attributes,
           const std::function<void(const Sink&)>& write) {
  if (sharing == Sharing::Link)
    return inbox.copy(net::link_holding(site, write), "The link is on the clipboard.");
  const std::string text = text_written_by(write);
  std::string html =
      fmt::format("<script type=\"module\" src=\"{}embed.js\"></script>\n<golad-view {}>\n",
                  as_markup(site), attributes);
  for (const std::string_view line : split(text, "\n")) html += as_markup(line) + '\n';
  inbox.copy(html + "</golad-view>\n", "The HTML is on the clipboard. Paste it into your page.");
}

}  // namespace

void ask_to_open(App& app) {
  app.ask(FileDialog{"Open a game, a pattern or a rule", "", "",
                     [&app](const fs::path& path) { app.open_file(path); }});
}

void ask_to_open_in_new_tab(App& app) {
  app.ask(FileDialog{"Open a pattern in a new tab", "", "",
                     [&app](const fs::path& path) { app.open_file(path, Placing::NewTab); }});
}

void ask_for_library_folder(App& app) {
  app.ask(FileDialog{"Browse a folder of patterns", "", "All the folders in it are searched too",
                     [&app](const fs::path& path) { app.patterns().browse(path); }, true});
}

void ask_to_save_game(App& app) {
  app.ask(FileDialog{"Save the game", "game.golad",
                     ".golad for the game, .txt for an iOS string, .rle or .png for the board",
                     [&app](const fs::path& path) { app.save_game(path); }});
}

void ask_for_stamp(App& app) {
  app.ask(FileDialog{"Choose a pattern to stamp", "", "", [&app](const fs::path& path) {
                       app.inbox().attempt([&] { app.game_model().take_stamp(TextReader(path)); });
                     }});
}

void ask_to_save_board(App& app) {
  const SandboxSnapshot& board = app.sandbox().board();
  // A board that has died would make an empty file.
  if (names_sandbox(board.title) || (board.population.total() == 0 && board.last > board.first))
    return ask_to_save_sandbox(app);
  ask_to_save(app, "Save the board", board.usual_extension,
              "This generation, as .rle, .mc or .cells; or as .sandbox, the whole timeline", {});
}

void ask_to_save_sandbox(App& app, const std::function<void()>& then) {
  ask_to_save(app, "Save the sandbox", kSandboxExtension,
              "The whole timeline, with its edits; or as .rle, .mc or .cells, this generation",
              then);
}

void ask_to_export_view(App& app) {
  const Camera& camera = app.sandbox().camera();
  const Scale scale{camera.view().block, std::max(1LL, std::llround(camera.zoom()))};
  ask_to_export(app, "Save a picture of the view", ".png",
                picture_of(app, camera.cells_in_sight(), scale));
}

void ask_to_export_board(App& app) {
  const Rect whole = app.sandbox().board().extent;
  ask_to_export(
      app, "Save a picture of the board", ".png",
      picture_of(app, whole, scale_to_fit(whole.size(), app.sandbox().board().automaton.rule)));
}

void ask_to_export_populations(App& app) {
  ask_to_export(app, "Save the populations", ".csv",
                [](Timeline& timeline, const Sink& sink, const WorkContext&) {
                  write_csv(timeline.populations(), sink);
                });
}

void ask_to_save_report(App& app) {
  const auto use = [&app, race = *app.sandbox().race_result()](const std::filesystem::path& path) {
    const auto job = [=, &inbox = app.inbox()](Timeline&, const WorkContext&) {
      save_report(path, std::vector{BenchResults{"", this_machine(), race}});
      inbox.announce("Saved " + path.string());
    };
    app.sandbox().thread().perform("Saving the report", job, Task::Kind::Saving);
  };
  app.ask(FileDialog{"Save the report", "report.html",
                     ".html for the whole page, .svg for its chart, .csv for the figures", use});
}

bool can_share_game(App& app) {
  // A link may spell a byte with three characters.
  const auto& claim = app.game_model().game().claim;
  return !app.site_for_links().empty() && (!claim || claim->bytes() < net::kLongestTextLink / 3);
}

bool can_share_board(App& app) {
  // Even a cell that is far from the last takes no more characters than this.
  constexpr std::size_t kCharactersForCell = 10;
  return !app.site_for_links().empty() &&
         app.sandbox().board().population.occupied() < net::kLongestTextLink / kCharactersForCell;
}

void share_game(App& app, Sharing sharing) {
  const GameNotes notes{.is_reviewed =
                            sharing == Sharing::Link && app.game_model().ai_threads().review};
  app.game_model().thread().consult(
      [=, &inbox = app.inbox(), site = app.site_for_links()](const Game& game) {
        share(inbox, site, sharing, "autoplay loop",
              [&](const Sink& sink) { write_saved_game(SavedGame(game, notes), sink); });
      });
}

void share_board(App& app, Sharing sharing) {
  app.sandbox().thread().act(
      [=, &inbox = app.inbox(), site = app.site_for_links()](Timeline& timeline) {
        share(inbox, site, sharing, timeline.board().is_plane() ? "autoplay follow" : "autoplay",
              [&](const Sink& sink) { write_rle(timeline.board(), sink); });
      });
}

}  // namespace golad::viewer
