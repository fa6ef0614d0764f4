#include "viewer/game/panels/practice_panels.h"

#include "viewer/ui/panels/command_widgets.h"
#include "viewer/ui/panels/narration.h"
#include "viewer/ui/panels/widgets.h"

namespace golad::viewer {

void PracticePanel::draw_text(const std::string& title, std::string_view text, ImU32 color,
                              bool is_pressing) const {
  paragraph(tr_message(title), kAccentText, Font::Strong);
  const GameSnapshot& game = model_.game();
  if (is_compact() && (is_pressing || game.birth || !game.complaint.empty())) return draw_prompt();
  std::string shown = for_pointer(text);
  if (const auto gap = shown.find("\n\n"); is_compact() && gap != std::string::npos)
    shown.replace(gap, 2, " ");
  paragraph(shown, color);
  narrate("lesson", shown);
  if (is_compact() && model_.strikes().aim()) narrate("prompt", tr_message(model_.prompt()));
}

void PracticePanel::draw_list() {
  const ChildWindow window("lesson", {0, list_height()}, true);
  draw_notes();
}

void LessonPanel::draw_notes() {
  const Lesson& lesson = lessons()[lesson_.number()];
  draw_text(lesson_heading(lesson_.number()), lesson_.is_failed() ? lesson.remedy : lesson.text,
            lesson_.is_failed() ? kWarning : kText, lesson_.is_won());
}

void PuzzlePanel::draw_notes() {
  draw_text(puzzle_.title(), puzzle_.text(),
            puzzle_.stage() == PuzzleSession::Stage::Failed ? kWarning : kText,
            model_.ai_threads().hint.has_value());
  if (is_compact() && !puzzle_.source().lesson) draw_session_buttons();
}

void PuzzlePanel::draw_session_buttons() {
  command_row(commands_, {CommandId::SkipPuzzle, CommandId::PlayEvenGame, CommandId::SharePuzzle});
}

}  // namespace golad::viewer
