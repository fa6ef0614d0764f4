#include "viewer/app/panels/training_dialogs.h"

#include <fmt/core.h>
#include <algorithm>
#include <bit>
#include <cmath>
#include <tuple>

#include "core/base/arithmetic.h"
#include "core/base/error.h"
#include "core/io/text.h"
#include "core/platform/calendar.h"
#include "viewer/app/panels/game_dialogs.h"
#include "viewer/app/state/training.h"
#include "viewer/game/state/tutorial.h"
#include "viewer/ui/panels/narration.h"
#include "viewer/ui/panels/widgets.h"

namespace golad::viewer {
namespace {

using rating::Discipline;
using rating::Outcome;
using rating::RatingHistory;

ImU32 color_of_outcome(Outcome outcome) {
  constexpr std::array kColors{kWarning, kFaintText, IM_COL32(110, 220, 150, 255)};
  return kColors[static_cast<int>(outcome)];
}

std::string describe_entry(const RatingHistory::Entry& entry) {
  const int other = entry.attempt.opponent;
  const std::array events =
      entry.attempt.discipline == Discipline::Puzzles
          ? std::array{tr("Failed puzzle {}", other), tr("Tried puzzle {}", other),
                       tr("Solved puzzle {}", other)}
          : std::array{tr("Lost to rank {}", other), tr("Drew with rank {}", other),
                       tr("Beat rank {}", other)};
  return fmt::format("{}: {} ({:+})", events[static_cast<int>(entry.attempt.outcome)], entry.rating,
                     entry.change);
}

std::string describe_record(const RatingHistory& history, Discipline discipline,
                            const rating::PlayerProgress& progress) {
  const int wins = history.count_of(Outcome::Win);
  if (discipline == Discipline::Puzzles) {
    return tr("{} of {} solved at the first try, and {} failed. Your streak is {}.", wins,
              puzzle::puzzle_count(), history.count_of(Outcome::Loss),
              tr_count(progress.streak(today()), "{} day", "{} days"));
  }
  if (history.entries.empty()) return tr("Play the AI, with no hints or undo, to get a rating.");
  return tr("{} won, {} drawn and {} lost.", wins, history.count_of(Outcome::Draw),
            history.count_of(Outcome::Loss)) +
         (wins > 0 ? ' ' + tr("Your best win is over rank {}.", history.best_win()) : "");
}

/// The rating before the first attempt and after each. Pointing at one tells of it.
void draw_rating_graph(const RatingHistory& history) {
  const ImVec2 size{share_of_line(1), scaled(150)};
  const ImVec2 corner = draw_well(size);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const std::vector<RatingHistory::Entry>& entries = history.entries;
  if (entries.empty()) return;
  std::vector<int> ratings{entries[0].rating - entries[0].change};
  for (const RatingHistory::Entry& entry : entries) ratings.push_back(entry.rating);
  constexpr int kRound = 100;
  const int low = std::ranges::min(ratings) / kRound * kRound;
  const int high = (std::ranges::max(ratings) / kRound + 1) * kRound;
  const float left = corner.x + width_of("0000") + scaled(12);
  const float width = corner.x + size.x - scaled(12) - left;
  const float margin = ImGui::GetTextLineHeight();
  const auto place_of = [&](std::size_t at, int rating) {
    return ImVec2{left + width * static_cast<float>(ratio(at, entries.size())),
                  corner.y + margin +
                      (size.y - 2 * margin) * static_cast<float>(ratio(high - rating, high - low))};
  };
  for (const int level : {low, (low + high) / 2, high}) {
    list.AddLine(place_of(0, level), place_of(entries.size(), level), kOutline);
    put_text({corner.x + scaled(6), std::round(place_of(0, level).y - margin / 2)},
             std::to_string(level), kFaintText);
  }
  // A long history is thinned to about a point for each pixel.
  const std::size_t stride = entries.size() / static_cast<std::size_t>(std::max(width, 1.0F)) + 1;
  std::vector<ImVec2> line;
  for (std::size_t at = entries.size() % stride; at < ratings.size(); at += stride)
    line.push_back(place_of(at, ratings[at]));
  list.AddPolyline(line.data(), static_cast<int>(line.size()), kAccentText, 0, scaled(2));
  const bool has_dots = width > scaled(8) * static_cast<float>(entries.size());
  for (std::size_t at = 0; has_dots && at < entries.size(); ++at)
    list.AddCircleFilled(place_of(at + 1, entries[at].rating), scaled(3.5F),
                         color_of_outcome(entries[at].attempt.outcome));
  const auto count = static_cast<float>(entries.size());
  const float pointed =
      std::clamp((ImGui::GetIO().MousePos.x - left) / width * count - 0.5F, 0.0F, count - 1);
  tooltip(describe_entry(entries[static_cast<std::size_t>(pointed)]));
}

void draw_theme_choice(App& app) {
  if (!begin_dropdown("Theme", tr("Practice one tactic"), share_of_line(1))) return;
  for (const puzzle::Theme theme : puzzle::kThemes) {
    std::string name = capitalized(name_of(theme));
    std::ranges::replace(name, '-', ' ');
    if (menu_item(name.c_str())) {
      app.ask();
      open_next_puzzle(app, theme);
    }
    tooltip(tr(description_of(theme)));
  }
  ImGui::EndPopup();
}

}  // namespace

void TrainingDialogs::begin(App& app) {
  trouble_.clear();
  // The rating to show first is the one that moved last.
  const auto& attempts = app.game_model().progress().all().attempts;
  const auto latest =
      std::ranges::max_element(attempts, {}, [](const auto& each) { return each.second.time; });
  if (latest != attempts.end()) shown_ = latest->second.discipline;
}

void TrainingDialogs::draw_lessons(App& app) {
  heading(tr("Tutorial"));
  std::optional<int> chosen;
  {
    const ScrollingBody body;
    // The first lesson that has not been won is lit.
    const int next = std::countr_one(static_cast<unsigned>(app.preferences().lessons_won));
    const auto rules = static_cast<int>(lessons().size());
    const float width = share_of_line(is_compact() ? 1 : 2);
    for (const auto& [name, first, end] :
         {std::tuple("The rules", 0, rules), {"Tactics", rules, lesson_count()}}) {
      if (first > 0 && !is_compact()) ImGui::SameLine();
      const ScopedGroup group;
      ImGui::AlignTextToFramePadding();
      label(tr(name), kFaintText);
      for (int number = first; number < end; ++number) {
        const bool is_won = (app.preferences().lessons_won >> number & 1) != 0;
        const std::string text =
            fmt::format("{}. {}{}", number + 1, lesson_title(number), is_won ? "  ·  done" : "");
        if (lit_button(text.c_str(), number == next, {width, scaled(kDialogButtonHeight)}))
          chosen = number;
      }
    }
  }
  if (button("Close", {scaled(120), 0}) || chosen) app.ask();
  if (chosen) open_lesson(app.game_model(), *chosen);
}

void TrainingDialogs::draw_puzzle_by_number(App& app) {
  const float third = form_row("Number", scaled(80), 2);
  const bool is_entered = number_.draw("##Puzzle's number", third);
  ImGui::SameLine();
  if (button("Open", {third, 0}) || is_entered) {
    try {
      open_puzzle_numbered(app, static_cast<int>(number_.number(1, puzzle::puzzle_count())));
      app.ask();
    } catch (const BadInput&) {
      trouble_ = fmt::format("The puzzles go from 1 to {}.", puzzle::puzzle_count());
    }
  }
  if (!trouble_.empty()) paragraph(tr_message(trouble_), kWarning);
}

void TrainingDialogs::draw_puzzles(App& app, bool entered) {
  const ProgressKeeper& progress = app.game_model().progress();
  const RatingHistory& history = progress.history(Discipline::Puzzles);
  const bool is_done_today = progress.all().puzzle_days.contains(today());
  const int number = app.dialog_number();
  heading(tr("Puzzles"));
  {
    const ScrollingBody body;
    const std::string text =
        history.entries.empty()
            ? tr("Find the win against every defence. Puzzles get harder as you solve them.")
            : tr("Your puzzle rating is {:.0f}. {}", history.rating.value,
                 describe_record(history, Discipline::Puzzles, progress.all()));
    paragraph(text, kFaintText);
    narrate("puzzles", text);
    const ImVec2 size{share_of_line(1), scaled(kDialogButtonHeight)};
    const bool wants_todays = lit_button(
        is_done_today ? "Today's puzzle  ·  done" : "Today's puzzle", !is_done_today, size);
    const bool wants_next = lit_button("A puzzle at your level", is_done_today, size);
    draw_theme_choice(app);
    draw_puzzle_by_number(app);
    const bool takes_lit = entered && app.dialog_number() == number && trouble_.empty();
    if (wants_todays || wants_next || takes_lit) {
      app.ask();
      wants_todays || (takes_lit && !is_done_today)
          ? open_puzzle_numbered(app, puzzle::number_for_day(today()))
          : open_next_puzzle(app);
    }
  }
  if (button("Close", {scaled(120), 0})) app.ask();
}

void TrainingDialogs::draw_rating(App& app, const RatingDialog& dialog, bool entered) {
  constexpr std::size_t kListed = 3;
  const ProgressKeeper& progress = app.game_model().progress();
  heading(tr("Your rating"));
  {
    const ScrollingBody body;
    if (!dialog.news.empty()) paragraph(tr_message(dialog.news), kAccentText);
    choice(share_of_line(3), shown_, {"Small game", "Conquest", "Puzzles"});
    const RatingHistory& history = progress.history(shown_);
    const std::string figure =
        history.entries.empty()
            ? tr("Not rated yet")
            : fmt::format("{:.0f} ± {:.0f}", history.rating.value, 2 * history.rating.deviation);
    label(figure, kText, Font::Heading);
    if (shown_ != Discipline::Puzzles)
      right_label(tr("Rank {} suits you", rank_of(progress.even_rank(shown_))), kFaintText);
    const std::string record = describe_record(history, shown_, progress.all());
    paragraph(record, kFaintText);
    narrate("rating", fmt::format("{} {}. {}", tr_message(dialog.news), figure, record));
    draw_rating_graph(history);
    // The lines are there even if empty, so that the buttons hold still from tab to tab.
    for (std::size_t back = 1; back <= kListed; ++back) {
      const auto* entry = back <= history.entries.size()
                              ? &history.entries[history.entries.size() - back]
                              : nullptr;
      label(entry != nullptr ? describe_entry(*entry) : "",
            entry != nullptr ? color_of_outcome(entry->attempt.outcome) : kText);
    }
  }
  const ImVec2 size{share_of_line(3), 0};
  if (button("Export…", size)) ask_to_export_progress(app);
  ImGui::SameLine();
  if (button("Import…", size)) ask_to_import_progress(app);
  ImGui::SameLine();
  if (primary_button("Close", size) || entered) app.ask();
}

}  // namespace golad::viewer
