#include "viewer/app/panels/game_dialogs.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/io/text.h"
#include "viewer/ui/panels/fields.h"

namespace golad::viewer {

bool draw_cancel_or(App& app, const char* verb, bool entered) {
  const ImVec2 size{share_of_line(2), scaled(38)};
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
        is_upright() ? fmt::format("{}²", sides[index]) : fmt::format("{0} × {0}", sides[index]);
    if (option_button(text.c_str(), index == choices.size, {width, 0})) choices.size = index;
  }
  choice(form_row("You play", indent, 3), choices.side, {"Red, first", "Blue", "Either"});
}

void draw_quick_game(App& app, bool entered) {
  QuickGame& choices = app.quick_game;
  Level& level = app.preferences().opponent;
  const float indent = scaled(100);
  label("Play the AI", kText, Font::Heading);
  draw_quick_choices(choices, indent);
  choice(form_row("Level", indent, 5), level,
         {"Beginner", "Greedy", "Skilled", "Expert", "Master"});
  paragraph(choices.is_conquest
                ? "Plant seeds that grow into countries. The most land wins."
                : "The last color left wins, from a start that favors neither side.",
            kFaintText);
  if (!draw_cancel_or(app, "Play", entered)) return;
  app.ask();
  app.play_the_ai(choices, level);
}

void draw_unfinished_games(App& app) {
  constexpr float kMostRows = 8;
  const std::vector files = app.game_model().unfinished().files();
  label("Unfinished games", kText, Font::Heading);
  const float pitch = ImGui::GetFrameHeightWithSpacing() +
                      (is_upright() ? ImGui::GetTextLineHeightWithSpacing() : 0);
  ImGui::BeginChild("games",
                    {0, pitch * std::clamp(static_cast<float>(files.size()), 1.0F, kMostRows)});
  if (files.empty()) label("There are no more.", kFaintText);
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(files.size()), pitch);
  while (clipper.Step()) {
    for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
      ImGui::PushID(row);
      if (primary_button("Resume")) {
        app.ask();
        app.resume(files[row]);
      }
      ImGui::SameLine();
      const std::string description = UnfinishedGames::description_of(files[row]);
      if (button("Discard")) {
        const auto discard = [&app, file = files[row]] {
          app.game_model().thread().discard(file);
          app.ask(UnfinishedGamesDialog{});
        };
        const char* loss = UnfinishedGames::is_ticket(files[row])
                               ? ". That does not resign it, but only its link leads back."
                               : "";
        app.ask(ConfirmDialog{"Discard this game?", description + loss, {{"Discard", discard}}});
      }
      if (!is_upright()) {
        ImGui::SameLine();
        label(shortened(description, share_of_line(1) - scaled(110)));
      }
      right_label(UnfinishedGames::age_of(files[row]), kFaintText);
      if (is_upright()) label(shortened(description, share_of_line(1)));
      ImGui::PopID();
    }
  }
  ImGui::EndChild();
  if (button("Close", {scaled(120), 0})) app.ask();
}

}  // namespace golad::viewer
