#include "viewer/app/panels/game_dialogs.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

#include "core/io/text.h"
#include "viewer/game/state/tutorial.h"
#include "viewer/ui/panels/fields.h"

namespace golad::viewer {

bool draw_cancel_or(App& app, const char* verb, bool entered) {
  const ImVec2 size{share_of_line(2), scaled(kDialogButtonHeight)};
  if (button("Cancel", size)) app.ask();
  ImGui::SameLine();
  return primary_button(verb, size) || entered;
}

void draw_quick_choices(QuickGame& choices, float indent) {
  choice(form_row("Game", indent, 2), choices.is_conquest, {"Duel", "Conquest"});
  const auto& sides = QuickGame::kSides[choices.is_conquest ? 1 : 0];
  const float width = form_row("Size", indent, static_cast<int>(sides.size()));
  for (int index = 0; index < std::ssize(sides); ++index) {
    if (index > 0) ImGui::SameLine();
    const std::string text =
        is_compact() ? fmt::format("{}²", sides[index]) : fmt::format("{0} × {0}", sides[index]);
    if (option_button(text.c_str(), index == choices.size, {width, 0})) choices.size = index;
  }
  choice(form_row("You play", indent, 3), choices.side, {"Red, first", "Blue", "Either"});
}

void draw_quick_game(App& app, bool entered) {
  QuickGame& choices = app.quick_game;
  Level& level = app.preferences().opponent;
  const float indent = scaled(100);
  heading("Play the AI");
  std::optional<ScrollingBody> body(std::in_place, scaled(kDialogButtonHeight));
  draw_quick_choices(choices, indent);
  choice(form_row("Level", indent, 5), level,
         {"Beginner", "Greedy", "Skilled", "Expert", "Master"});
  paragraph(choices.is_conquest
                ? "Plant seeds that grow into countries. The most land wins."
                : "The last color left wins, from a start that favors neither side.",
            kFaintText);
  body.reset();
  if (!draw_cancel_or(app, "Play", entered)) return;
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
