#include "viewer/app/panels/game_dialogs.h"

#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "core/game/setting_text.h"
#include "core/io/text.h"
#include "viewer/ui/panels/fields.h"
#include "viewer/ui/panels/narration.h"

namespace golad::viewer {

namespace {

Level draw_rank_choice(Level level, float indent) {
  const int rank = rank_of(level);
  const float third = form_row("Rank", indent, 3);
  const auto step = [&](const char* text, int to) {
    const bool is_pressed = button_if(to >= 1 && to <= kRanks, text, {third, 0});
    if (!is_pressed) return;
    level = level_of_rank(to);
    allow_second_press();
  };
  step("Weaker", rank - 1);
  ImGui::SameLine();
  if (begin_dropdown("Rank", tr("{} of {}", rank, kRanks), third)) {
    for (int each = 1; each <= kRanks; ++each) {
      if (menu_item(title_of(level_of_rank(each)).c_str(), {}, each == rank))
        level = level_of_rank(each);
    }
    ImGui::EndPopup();
  }
  ImGui::SameLine();
  step("Stronger", rank + 1);
  const float fifth = form_row("", indent, kNamedLevels.size());
  for (const Level named : kNamedLevels) {
    if (named != kNamedLevels.front()) ImGui::SameLine();
    if (option_button(title_of(named).c_str(), rank_of(named) == rank, {fifth, 0})) level = named;
  }
  return level;
}

std::string rating_note(Level level, rating::Discipline game, const ProgressKeeper& progress) {
  const Level even = progress.even_rank(game);
  const rating::RatingHistory& history = progress.history(game);
  const std::string advice =
      level != even
          ? tr("Rank {} would suit you.", rank_of(even))
          : tr(history.entries.empty() ? "A good first opponent." : "That is the most even game.");
  return tr("Rank {} is rated {}, and you {:.0f}. {} A game with hints or undo is not rated.",
            rank_of(level), rating_of(level, game), history.rating.value, advice);
}

}  // namespace

void draw_two_lines(const std::string& text, ImU32 color) {
  const float below =
      ImGui::GetCursorPosY() + ImGui::GetTextLineHeight() + ImGui::GetTextLineHeightWithSpacing();
  paragraph(text, color);
  ImGui::SetCursorPosY(std::max(below, ImGui::GetCursorPosY()));
}

bool draw_cancel_or(App& app, const char* verb, bool entered, float height) {
  const ImVec2 size{share_of_line(2), height};
  if (button("Cancel", size)) app.ask();
  ImGui::SameLine();
  return primary_button(verb, size) || entered;
}

bool draw_quick_choices(QuickGame& choices, NumberFields& fields, float indent) {
  choice(form_row("Game", indent, 2), choices.is_conquest, {"Life", "Conquest"});
  using Sizes = std::span<const std::int64_t>;
  const Sizes sizes =
      choices.is_conquest ? Sizes(QuickGame::kConquestSizes) : Sizes(QuickGame::kLifeSizes);
  std::int64_t& chosen = choices.is_conquest ? choices.conquest_size : choices.life_size;
  const float width = form_row("Size", indent, static_cast<int>(sizes.size()));
  for (const std::int64_t size : sizes) {
    if (size != sizes.front()) ImGui::SameLine();
    const std::string text =
        is_compact() ? fmt::format("{}²", size) : fmt::format("{0} × {0}", size);
    if (!option_button(text.c_str(), size == chosen, {width, 0})) continue;
    chosen = size;
    // What was half typed gives way, even if the size stays the same.
    fields = {};
  }
  if (!choices.is_conquest) {
    form_row("", indent);
    fields.draw("size", std::max(width, scaled_with_text(70)), chosen, QuickGame::kLeastLifeSize,
                QuickGame::kMostLifeSize);
    ImGui::SameLine();
    label(tr("or any from {} to {}", QuickGame::kLeastLifeSize,
             with_commas(QuickGame::kMostLifeSize)),
          kFaintText);
  }
  const std::string trouble = fields.take_trouble();
  const std::string note = trouble.empty() ? tr_message(choices.description()) : trouble;
  draw_two_lines(note, trouble.empty() ? kFaintText : kWarning);
  narrate("chosen game", note);
  choice(form_row("You play", indent, 3), choices.side, {"Red, first", "Blue", "Either"});
  return trouble.empty();
}

void draw_quick_game(App& app, NumberFields& fields, std::optional<Level>& chosen, bool entered) {
  QuickGame& choices = app.quick_game;
  const float indent = scaled(100);
  heading(tr("Play the AI"));
  std::optional<ScrollingBody> body(std::in_place, scaled(kDialogButtonHeight));
  const bool is_valid = draw_quick_choices(choices, fields, indent);
  const ProgressKeeper& progress = app.game_model().progress();
  const std::optional game = rating::discipline_of(choices.settings());
  const Level offered =
      chosen.value_or(game ? progress.even_rank(*game) : app.preferences().opponent);
  const Level level = draw_rank_choice(offered, indent);
  if (level != offered) chosen = level;
  const std::string note =
      game ? rating_note(level, *game, progress)
           : tr("Not rated. Life is rated from 8 × 8 to 16 × 16, and conquest at every size.");
  draw_two_lines(note, kFaintText);
  narrate("chosen rank", note);
  body.reset();
  if (!draw_cancel_or(app, "Play", entered) || !is_valid) return;
  app.ask();
  app.preferences().opponent = level;
  app.play_the_ai(choices, level);
}

}  // namespace golad::viewer
