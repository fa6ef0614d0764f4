#include "viewer/app/state/training.h"

#include <fmt/core.h>
#include <bit>

#include "core/io/text.h"
#include "core/platform/atomic_file.h"
#include "core/platform/calendar.h"
#include "core/puzzle/link.h"
#include "core/rating/practice.h"
#include "viewer/game/state/puzzle_session.h"
#include "viewer/game/state/tutorial.h"

namespace golad::viewer {

std::string next_step(App& app) {
  const ProgressKeeper& progress = app.game_model().progress();
  const int lesson = std::countr_one(static_cast<unsigned>(app.preferences().lessons_won));
  const bool is_new = progress.all().attempts.empty();
  if (is_new && lesson == 0) return "New here? Start with the Tutorial.";
  if (is_new && lesson < lesson_count())
    return fmt::format("The Tutorial goes on at lesson {}.", lesson + 1);
  if (!progress.all().puzzle_days.contains(today())) {
    const int streak = progress.all().streak(today());
    return streak > 0 ? fmt::format("Today's puzzle makes {} days in a row.", streak + 1)
                      : "Today's puzzle is waiting.";
  }
  return fmt::format("An even game for you: rank {}.",
                     rank_of(progress.even_rank(rating::Discipline::SmallGame)));
}

void open_puzzle_numbered(App& app, int number, bool resumes) {
  open_puzzle(app.game_model(), {puzzle::puzzle_numbered(number)}, resumes);
}

void open_next_puzzle(App& app, std::optional<puzzle::Theme> theme, int last) {
  const int number = rating::next_puzzle(app.game_model().progress().all(), theme, last);
  open_puzzle(app.game_model(), {puzzle::puzzle_numbered(number), theme});
}

bool follow_puzzle_link(App& app, std::string_view link) {
  const std::optional number = puzzle::number_in_link(link);
  if (number) open_puzzle_numbered(app, *number, true);
  return number.has_value();
}

void ask_to_export_progress(App& app) {
  const auto save = [&app](const std::filesystem::path& path) {
    app.library().post([&inbox = app.inbox(), path, all = app.game_model().progress().all()] {
      write_file(path, [&](const Sink& sink) { write_progress(all, sink); });
      inbox.announce("Saved " + path.string());
    });
  };
  app.ask(FileDialog{"Export your ratings", "golad.progress",
                     "Your rated games, puzzles and streak", save});
}

void ask_to_import_progress(App& app) {
  app.ask(FileDialog{"Import ratings", "", "Its results are added to those that you have",
                     [&app](const std::filesystem::path& path) {
                       app.inbox().attempt([&] { import_progress(app, TextReader(path)); });
                     }});
}

void import_progress(App& app, TextReader text) {
  ProgressKeeper& progress = app.game_model().progress();
  const std::size_t before = progress.all().attempts.size();
  progress.add(rating::read_progress(std::move(text)));
  app.ask(RatingDialog{"The file added " +
                       counted(progress.all().attempts.size() - before, "result") + '.'});
}

}  // namespace golad::viewer
