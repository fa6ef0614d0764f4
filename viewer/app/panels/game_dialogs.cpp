#include "viewer/app/panels/game_dialogs.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <span>

#include "core/io/text.h"
#include "viewer/game/state/tutorial.h"
#include "viewer/ui/panels/fields.h"
#include "viewer/ui/panels/narration.h"

namespace golad::viewer {

bool draw_cancel_or(App& app, const char* verb, bool entered) {
  const ImVec2 size{share_of_line(2), scaled(kDialogButtonHeight)};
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
    label(fmt::format("or any from {} to {}", QuickGame::kLeastLifeSize,
                      with_commas(QuickGame::kMostLifeSize)),
          kFaintText);
  }
  const std::string trouble = fields.take_trouble();
  const std::string note = trouble.empty() ? choices.description() : trouble;
  // Room for two lines, so that no button moves as a size is typed.
  const float below =
      ImGui::GetCursorPosY() + ImGui::GetTextLineHeight() + ImGui::GetTextLineHeightWithSpacing();
  paragraph(note, trouble.empty() ? kFaintText : kWarning);
  narrate("chosen game", note);
  ImGui::SetCursorPosY(std::max(below, ImGui::GetCursorPosY()));
  choice(form_row("You play", indent, 3), choices.side, {"Red, first", "Blue", "Either"});
  return trouble.empty();
}

void draw_quick_game(App& app, NumberFields& fields, bool entered) {
  QuickGame& choices = app.quick_game;
  Level& level = app.preferences().opponent;
  const float indent = scaled(100);
  heading("Play the AI");
  std::optional<ScrollingBody> body(std::in_place, scaled(kDialogButtonHeight));
  const bool is_valid = draw_quick_choices(choices, fields, indent);
  choice(form_row("Level", indent, 5), level,
         {"Beginner", "Greedy", "Skilled", "Expert", "Master"});
  body.reset();
  if (!draw_cancel_or(app, "Play", entered) || !is_valid) return;
  app.ask();
  app.play_the_ai(choices, level);
}

void draw_lessons(App& app) {
  heading("Tutorial");
  std::optional<int> chosen;
  {
    const ScrollingBody body;
    // The first lesson that has not been won is lit.
    const int next = std::countr_one(static_cast<unsigned>(app.preferences().lessons_won));
    for (int number = 0; const Lesson& lesson : lessons()) {
      const bool is_won = (app.preferences().lessons_won >> number & 1) != 0;
      const std::string text =
          fmt::format("{}. {}{}", number + 1, lesson.title, is_won ? "  ·  done" : "");
      if (lit_button(text.c_str(), number == next, {share_of_line(1), scaled(kDialogButtonHeight)}))
        chosen = number;
      ++number;
    }
  }
  if (button("Close", {scaled(120), 0}) || chosen) app.ask();
  if (chosen) open_lesson(app.game_model(), *chosen);
}

}  // namespace golad::viewer
