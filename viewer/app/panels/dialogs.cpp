#include "viewer/app/panels/dialogs.h"

#include <imgui_internal.h>
#include <algorithm>
#include <utility>

#include "core/io/text.h"
#include "viewer/app/panels/game_dialogs.h"
#include "viewer/app/panels/screens.h"
#include "viewer/ui/panels/narration.h"
#include "viewer/ui/panels/news.h"
#include "viewer/ui/platform/page.h"

namespace golad::viewer {
namespace {

/// Keeps the modal window `id` open for this frame. If true, `ImGui::EndPopup` must follow.
bool begin_modal(const char* id, float width) {
  ImGui::SetNextWindowPos(screen_center(), ImGuiCond_Always, {0.5F, 0.5F});
  limit_next_window(width);
  ImGui::OpenPopup(id);
  const CardStyle style;
  return ImGui::BeginPopupModal(id, nullptr,
                                ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                                    ImGuiWindowFlags_NoMove | scrollbar_flag(id));
}

/// Has `draw` fill a modal window of this width, if the dialog is of that kind.
template <class Kind>
void draw_if(const Dialog& dialog, float width, const std::function<void(const Kind&)>& draw) {
  if (!std::holds_alternative<Kind>(dialog) || !begin_modal("dialog", scaled(width))) return;
  draw(std::get<Kind>(dialog));
  ImGui::EndPopup();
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

}  // namespace

void Dialogs::begin(App& app) {
  trouble_.clear();
  had_list_ = false;
  quick_fields_ = {};
  quick_rank_.reset();
  training_.begin(app);
  lobby_.begin(app);
  generation_.set(with_commas(app.sandbox().board().generation));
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

void Dialogs::draw_go_to(App& app) {
  heading(tr("Go to generation"));
  if (!ImGui::IsAnyItemActive() && !ImGui::IsMouseDown(ImGuiMouseButton_Left))
    ImGui::SetKeyboardFocusHere();
  const bool entered = generation_.draw("##Generation", share_of_line(1));
  if (!trouble_.empty()) paragraph(tr_message(trouble_), kWarning);
  if (!draw_cancel_or(app, "Go", entered, 0)) return;
  trouble_ = refusal_of([&] {
    const std::uint64_t first = app.sandbox().board().first.number();
    app.sandbox().thread().go_to(
        Generation(generation_.number(first, Timeline::kLastGeneration.number())));
    app.ask();
  });
}

void Dialogs::draw_dialog(App& app, bool entered) {
  // A copy, since an answer replaces it.
  const Dialog dialog = app.dialog();
  draw_if<KeysDialog>(dialog, 1000, [&](auto&) { draw_keys(app, entered); });
  draw_if<NotesDialog>(dialog, 680, [&](auto&) {
    draw_notes(app.sandbox().about());
    draw_close_button(app, entered);
  });
  draw_if<GoToDialog>(dialog, 420, [&](auto&) { draw_go_to(app); });
  draw_if<QuickGameDialog>(
      dialog, 620, [&](auto&) { draw_quick_game(app, quick_fields_, quick_rank_, entered); });
  draw_if<LibraryDialog>(dialog, 620, [&](auto&) { library_.draw(app); });
  draw_if<LessonsDialog>(dialog, 720, [&](auto&) { TrainingDialogs::draw_lessons(app); });
  draw_if<PuzzlesDialog>(dialog, 420, [&](auto&) { training_.draw_puzzles(app, entered); });
  draw_if<RatingDialog>(dialog, 540, [&](auto& it) { training_.draw_rating(app, it, entered); });
  draw_if<HostDialog>(dialog, 660,
                      [&](auto& it) { lobby_.draw_host(app, it, quick_fields_, entered); });
  draw_if<JoinDialog>(dialog, 660, [&](auto&) { lobby_.draw_join(app, entered); });
  draw_if<InvitationDialog>(dialog, 780, [&](auto&) { draw_invitation(app, entered); });
  draw_if<ConfirmDialog>(dialog, 420, [&](auto& it) { draw_question(app, it, entered); });
  draw_if<FilmDialog>(dialog, 540, [&](auto& it) { film_.draw(app, it, entered); });
  draw_if<FileDialog>(dialog, 600, [&](auto& it) { browser_.draw(app, it, entered); });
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
