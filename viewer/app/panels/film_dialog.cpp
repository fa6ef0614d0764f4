#include "viewer/app/panels/film_dialog.h"

#include <fmt/core.h>
#include <array>

#include "core/base/error.h"
#include "core/io/text.h"
#include "viewer/app/panels/game_dialogs.h"
#include "viewer/ui/panels/narration.h"

namespace golad::viewer {
namespace {

constexpr std::array<std::optional<Size>, 6> kFilmSizes{std::nullopt,     Size{480, 480},
                                                        Size{1080, 1080}, Size{1280, 720},
                                                        Size{1920, 1080}, Size{1080, 1920}};

std::string film_size_text(std::optional<Size> pixels) {
  return pixels ? fmt::format("{} × {}", pixels->width, pixels->height) : "To suit the cells";
}

void draw_film_size(std::optional<Size>& pixels, float indent) {
  if (!begin_dropdown("Size of the film", tr(film_size_text(pixels)), form_row("Size", indent)))
    return;
  for (const std::optional<Size>& each : kFilmSizes) {
    if (menu_item(film_size_text(each).c_str(), {}, each == pixels)) pixels = each;
  }
  ImGui::EndPopup();
}

void draw_film_format(const FilmDialog& dialog, std::optional<FilmFormat>& chosen, float indent) {
  const float width = form_row("Format", indent, static_cast<int>(dialog.formats.size()));
  for (const FilmFormat format : dialog.formats) {
    if (format != dialog.formats.front()) ImGui::SameLine();
    if (option_button(std::string(name_of(format)).c_str(), format == chosen, {width, 0}))
      chosen = format;
  }
  const std::string note = tr_message(dialog.note_on_formats());
  if (note.empty()) return;
  paragraph(note, kFaintText);
  narrate("film formats", note);
}

}  // namespace

void FilmForm::begin(const FilmDialog& dialog) {
  *this = {};
  if (!dialog.clip) return;
  first_ = dialog.clip->first.number();
  last_ = dialog.clip->last.number();
}

void FilmForm::draw_timing(FilmChoices& choices, float indent) {
  const auto number = [&](const char* name, auto& value, std::uint64_t most) {
    fields_.draw(name, form_row(name, indent), value, 1, most);
  };
  choice(form_row("Length", indent, 3), choices.length, {"Usual", "By time", "By step"});
  if (choices.length == FilmChoices::Length::Seconds)
    number("Seconds", choices.seconds, FilmOptions::kMostSeconds);
  if (choices.length == FilmChoices::Length::EveryNth)
    number("Generations a frame", choices.every, Timeline::kLastGeneration.number());
  if (choices.format == FilmFormat::Gif) {
    number("Frames a second", choices.gif_rate, FilmOptions::kMostGifFramesPerSecond);
  } else {
    number("Frames a second", choices.video_rate, FilmOptions::kMostFramesPerSecond);
  }
}

void FilmForm::draw(App& app, const FilmDialog& dialog, bool entered) {
  FilmChoices& choices = app.film_choices;
  const float indent = scaled(180);
  heading(tr("Film"));
  std::optional<ScrollingBody> body(std::in_place, scaled(kDialogButtonHeight));
  paragraph(tr(!dialog.clip                         ? "The film shows every turn of this game."
               : app.sandbox().editor().selection() ? "The film shows the selection."
                                                    : "The film shows what is in view."),
            kFaintText);
  draw_film_format(dialog, choices.format, indent);
  draw_film_size(choices.pixels, indent);
  if (dialog.clip) {
    const std::uint64_t most = Timeline::kLastGeneration.number();
    fields_.draw("From generation", form_row("From generation", indent), first_, 0, most);
    fields_.draw("To generation", form_row("To generation", indent), last_, 0, most);
  }
  draw_timing(choices, indent);
  checkbox("Caption", choices.caption);
  ImGui::SameLine();
  checkbox("Grid, if the cells are large", choices.grid);
  const std::string mistyped = fields_.take_trouble();
  if (const std::string& trouble = mistyped.empty() ? refusal_ : mistyped; !trouble.empty()) {
    paragraph(trouble, kWarning);
    narrate("film trouble", trouble);
  }
  body.reset();
  if (!draw_cancel_or(app, "Save…", entered) || !mistyped.empty()) return;
  FilmDialog answered = dialog;
  if (answered.clip)
    answered.clip = Clip{Generation(first_), Generation(last_), dialog.clip->region};
  refusal_ = capitalized(
      tr_message(message_of<BadInput>([&] { ask_to_save_film(app, answered); }).value_or("")));
}

}  // namespace golad::viewer
