#include "viewer/app/panels/dialogs.h"

#include <imgui_internal.h>
#include <algorithm>
#include <utility>

#include "core/base/error.h"
#include "core/io/text.h"
#include "viewer/app/panels/game_dialogs.h"
#include "viewer/app/panels/screens.h"
#include "viewer/ui/panels/narration.h"
#include "viewer/ui/panels/news.h"
#include "viewer/ui/platform/page.h"

namespace golad::viewer {
namespace {

void center_next_window(float width) {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  ImGui::SetNextWindowPos({screen.x / 2, screen.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
  limit_next_window(width);
}

/// Keeps the modal window `id` open for this frame. If true, `ImGui::EndPopup` must follow.
bool begin_modal(const char* id, float width) {
  center_next_window(width);
  ImGui::OpenPopup(id);
  const CardStyle style;
  return ImGui::BeginPopupModal(id, nullptr,
                                ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                                    ImGuiWindowFlags_NoMove | scrollbar_flag(id));
}

Generation generation_in(const NumberField& field, Generation earliest) {
  return Generation(field.get(earliest.number(), Timeline::kLastGeneration.number()));
}

float width_for(const std::string& text) {
  return std::clamp(width_of(text) + scaled(60), scaled(160), scaled(560));
}

void draw_error(Inbox& inbox) {
  const std::string message = inbox.shown_message();
  if (!begin_modal("trouble", width_for(message))) return;
  narrate("error", message);
  {
    const ScrollingBody body;
    paragraph(message, kWarning);
  }
  if (button("OK", {scaled(80), 0})) inbox.dismiss();
  ImGui::EndPopup();
}

void draw_waiting(Lobby& lobby, bool escaped) {
  if (!begin_modal("waiting", scaled(300))) return;
  label(tr(lobby.waiting()));
  narrate("dialog", tr(lobby.waiting()));
  if (button_if(lobby.can_cancel(), "Cancel", {scaled(100), 0}) || escaped) lobby.cancel();
  ImGui::EndPopup();
}

/// Says whether Cancel is pressed.
bool draw_status(const Task::Status& status, float bar_width, std::string_view topic = "news") {
  const std::string words = tr_message(printable(status.label));
  label(shortened(words, ImGui::GetIO().DisplaySize.x - scaled(50)));
  narrate(topic, words);
  ImGui::ProgressBar(static_cast<float>(status.done), {bar_width, 0});
  ImGui::SameLine();
  return button("Cancel");
}

/// Likewise.
bool draw_progress_dialog(const Task::Status& status) {
  if (!begin_modal("progress dialog", std::max(width_for(tr_message(status.label)), scaled(360))))
    return false;
  const bool cancels = draw_status(status, share_of_line(1) - scaled_with_text(84));
  ImGui::EndPopup();
  return cancels;
}

/// Likewise. What opens from a screen with no board is a dialog, since it would cover buttons.
bool draw_progress(const Task::Status& status, const App& app, ImVec2 bottom_center) {
  if (!app.is_opening() || app.screen() == Screen::Game || app.screen() == Screen::Sandbox) {
    const OverlayWindow overlay("progress", bottom_center, {0.5F, 1}, scaled(12));
    keep_window_in_front();
    return draw_status(status, scaled(is_compact() ? 200 : 240));
  }
  return draw_progress_dialog(status);
}

/// A dialog, since the sandbox can do nothing else meanwhile.
void draw_sandbox_film(App& app, bool escaped) {
  SandboxThread& thread = app.sandbox().thread();
  const Task::Status status =
      thread.progress().value_or(Task::Status{app.filmer().sandbox_label()});
  if (draw_progress_dialog(status) || escaped) thread.cancel();
}

/// Gives the height that it takes above `bottom_center`.
float draw_game_film(App& app, ImVec2 bottom_center) {
  const std::optional status = app.filmer().task().status();
  if (!status) return 0;
  // A screen with no board has its buttons below, and its heading at the top.
  const bool has_board = app.screen() == Screen::Game || app.screen() == Screen::Sandbox;
  const OverlayWindow overlay("film",
                              has_board ? bottom_center : ImVec2{bottom_center.x, scaled(8)},
                              {0.5F, has_board ? 1.0F : 0.0F}, scaled(12));
  keep_window_in_front();
  if (draw_status(*status, scaled(is_compact() ? 200 : 240), "film")) app.filmer().task().cancel();
  return has_board ? ImGui::GetWindowHeight() + scaled(8) : 0;
}

/// Whether a list or a menu is open over a dialog.
bool dialog_has_list() { return ImGui::GetCurrentContext()->OpenPopupStack.Size > 1; }

void draw_question(App& app, const ConfirmDialog& question, bool entered) {
  const auto shown = [&](const std::string& words) {
    return question.is_translated ? words : tr_message(words);
  };
  heading(shown(question.title));
  if (!question.text.empty()) paragraph(shown(question.text), kFaintText);
  narrate("question", shown(question.text));
  const ImVec2 size{share_of_line(static_cast<int>(question.answers.size()) + 1), 0};
  const bool cancels = button("Cancel", size);
  std::function<void()> answer = cancels ? question.after_cancel : nullptr;
  for (const ConfirmDialog::Answer& each : question.answers) {
    const bool is_last = &each == &question.answers.back();
    ImGui::SameLine();
    if (lit_button(each.text.c_str(), is_last, size) || (is_last && entered)) answer = each.act;
  }
  if (cancels || answer) app.ask();
  if (answer) answer();
}

void draw_close_button(App& app, bool entered) {
  if (primary_button("Close", {scaled(120), 0}) || entered) app.ask();
}

void draw_keys(App& app, bool entered) {
  heading(tr("Keys"));
  {
    const ScrollingBody body;
    draw_key_list(app.screen());
  }
  draw_close_button(app, entered);
}

float width_for(const Dialog& dialog) {
  if (std::holds_alternative<KeysDialog>(dialog)) return scaled(1000);
  if (std::holds_alternative<NotesDialog>(dialog)) return scaled(680);
  if (std::holds_alternative<LibraryDialog>(dialog)) return scaled(620);
  if (std::holds_alternative<QuickGameDialog>(dialog)) return scaled(620);
  if (std::holds_alternative<HostDialog>(dialog) || std::holds_alternative<JoinDialog>(dialog))
    return scaled(660);
  if (std::holds_alternative<InvitationDialog>(dialog)) return scaled(780);
  if (std::holds_alternative<LessonsDialog>(dialog)) return scaled(720);
  if (std::holds_alternative<RatingDialog>(dialog) || std::holds_alternative<FilmDialog>(dialog))
    return scaled(540);
  return scaled(std::holds_alternative<FileDialog>(dialog) ? 600 : 420);
}

}  // namespace

void Dialogs::begin(App& app) {
  trouble_.clear();
  had_list_ = false;
  quick_fields_ = {};
  quick_rank_.reset();
  training_.begin(app);
  lobby_.begin(app);
  first_.set(app.sandbox().board().generation.number());
  if (const auto* file = std::get_if<FileDialog>(&app.dialog())) {
    if constexpr (kInBrowser) {
      if (!file->saves()) {
        pick_file(file->wants_folder, file->use);
        return app.ask();
      }
    }
    browser_.begin(*file, app.profile().recent_files());
  } else if (const auto* film = std::get_if<FilmDialog>(&app.dialog())) {
    film_.begin(*film);
  }
}

void Dialogs::finish_form(App& app, const char* verb, bool entered,
                          const std::function<void()>& use) {
  if (!trouble_.empty()) paragraph(tr_message(trouble_), kWarning);
  const ImVec2 size{share_of_line(2), 0};
  if (button("Cancel", size)) app.ask();
  ImGui::SameLine();
  if (!primary_button(verb, size) && !entered) return;
  try {
    use();
  } catch (const BadInput& error) {
    trouble_ = capitalized(error.what());
  }
}

void Dialogs::draw_go_to(App& app) {
  heading(tr("Go to generation"));
  if (!ImGui::IsAnyItemActive() && !ImGui::IsMouseDown(ImGuiMouseButton_Left))
    ImGui::SetKeyboardFocusHere();
  finish_form(app, "Go", first_.draw("##Generation", share_of_line(1)), [&] {
    app.sandbox().thread().go_to(generation_in(first_, app.sandbox().board().first));
    app.ask();
  });
}

void Dialogs::draw_dialog(App& app, bool entered) {
  // A copy, since an answer replaces it.
  const Dialog dialog = app.dialog();
  const auto* file = std::get_if<FileDialog>(&dialog);
  if (!begin_modal("dialog", width_for(dialog))) return;
  if (std::holds_alternative<KeysDialog>(dialog)) draw_keys(app, entered);
  if (std::holds_alternative<NotesDialog>(dialog)) {
    draw_notes(app.sandbox().about());
    draw_close_button(app, entered);
  }
  if (std::holds_alternative<GoToDialog>(dialog)) draw_go_to(app);
  if (std::holds_alternative<QuickGameDialog>(dialog))
    draw_quick_game(app, quick_fields_, quick_rank_, entered);
  if (std::holds_alternative<LibraryDialog>(dialog)) library_.draw(app);
  if (std::holds_alternative<LessonsDialog>(dialog)) TrainingDialogs::draw_lessons(app);
  if (std::holds_alternative<PuzzlesDialog>(dialog)) training_.draw_puzzles(app, entered);
  if (const auto* rating = std::get_if<RatingDialog>(&dialog))
    training_.draw_rating(app, *rating, entered);
  if (const auto* host = std::get_if<HostDialog>(&dialog)) lobby_.draw_host(app, *host, entered);
  if (std::holds_alternative<JoinDialog>(dialog)) lobby_.draw_join(app, entered);
  if (std::holds_alternative<InvitationDialog>(dialog)) draw_invitation(app, entered);
  if (const auto* question = std::get_if<ConfirmDialog>(&dialog))
    draw_question(app, *question, entered);
  if (const auto* film = std::get_if<FilmDialog>(&dialog)) film_.draw(app, *film, entered);
  if (const auto path = file != nullptr ? browser_.draw(*file, entered) : std::nullopt) {
    app.ask();
    if (!path->empty()) file->use(*path);
  }
  ImGui::EndPopup();
}

void Dialogs::draw_progress_or_news(App& app, const Input& input) {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  // Over the middle of the board, where there is a panel beside it.
  const bool has_panel =
      !is_compact() && (app.screen() == Screen::Game ||
                        (app.screen() == Screen::Sandbox && app.preferences().side_panel));
  ImVec2 place{(screen.x - (has_panel ? scaled(kSidePanelWidth) : 0)) / 2,
               (is_upright() ? 0.68F : 0.9F) * screen.y - scaled(56)};
  place.y -= draw_game_film(app, place);
  if (const auto status = app.sandbox().thread().progress()) {
    if (draw_progress(*status, app, place) || (app.is_opening() && input.key == "Escape"))
      app.sandbox().thread().cancel();
  } else if (Task& task = app.game_model().thread().task(); const auto setup = task.status()) {
    if (draw_progress(*setup, app, place) || input.key == "Escape") task.cancel();
  } else if (const std::string news = app.inbox().shown_message(); !news.empty()) {
    draw_news(news, place);
  }
}

void Dialogs::draw(App& app, const Input& input) {
  Inbox& inbox = app.inbox();
  const bool is_new = std::exchange(dialog_number_, app.dialog_number()) != app.dialog_number();
  if (is_new) begin(app);
  // ImGui dims what lies behind a dialog over several frames.
  constexpr double kDimmingSeconds = 0.3;
  if (is_new || (inbox.error() && !error_is_shown_)) since_covered_ = {};
  if (since_covered_.seconds() < kDimmingSeconds) Window::wake();
  const bool entered = !is_new && input.key == "Enter";
  if (inbox.error()) {
    if (!std::exchange(error_is_shown_, true) || (!entered && input.key != "Escape"))
      return draw_error(inbox);
    return inbox.dismiss();
  }
  error_is_shown_ = false;
  if (!app.lobby().waiting().empty()) return draw_waiting(app.lobby(), input.key == "Escape");
  if (app.is_displaced()) {
    if (!begin_modal("displaced", scaled(420))) return;
    draw_displaced(app, entered);
    return ImGui::EndPopup();
  }
  const bool had_dialog = app.has_dialog();
  if (had_dialog && input.key == "Escape") {
    if (!had_list_) app.ask();
    if (dialog_has_list()) ImGui::ClosePopupToLevel(1, true);
  }
  if (app.has_dialog()) {
    draw_dialog(app, entered);
    had_list_ = dialog_has_list();
    return;
  }
  if (app.filmer().is_filming_sandbox())
    return draw_sandbox_film(app, !had_dialog && input.key == "Escape");

  draw_progress_or_news(app, input);
}

}  // namespace golad::viewer
