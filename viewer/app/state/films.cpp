#include "viewer/app/state/films.h"

#include <fmt/core.h>

#include "core/base/error.h"
#include "core/film/game_film.h"
#include "core/film/video.h"
#include "viewer/app/state/app.h"

namespace golad::viewer {
namespace {

constexpr std::uint64_t kUsualClipGenerations = 200;

std::vector<FilmFormat> formats_at_hand() {
  std::vector formats{FilmFormat::Mp4, FilmFormat::WebM};
  std::erase_if(formats, [](FilmFormat format) { return !has_video_encoder(format); });
  formats.push_back(FilmFormat::Gif);
  return formats;
}

void ask_for_film(App& app, std::optional<Clip> clip) {
  FilmDialog dialog{clip, formats_at_hand()};
  std::optional<FilmFormat>& format = app.film_choices.format;
  if (!format || !dialog.offers(*format)) format = dialog.formats.front();
  app.ask(std::move(dialog));
}

FilmOptions film_options_of(App& app, FilmFormat format) {
  const FilmChoices& choices = app.film_choices;
  FilmOptions options{choices.pixels, choices.grid, choices.caption, app.preferences().palette()};
  if (choices.length == FilmChoices::Length::Seconds) options.seconds = choices.seconds;
  if (choices.length == FilmChoices::Length::EveryNth) options.every = choices.every;
  options.frames_per_second = format == FilmFormat::Gif ? choices.gif_rate : choices.video_rate;
  return options;
}

std::shared_ptr<const std::string> filming_label(const std::filesystem::path& path) {
  return std::make_shared<const std::string>(fmt::format("Saving {}", path.filename().string()));
}

void save_and_announce(Inbox& inbox, const std::filesystem::path& path,
                       const std::function<void()>& save) {
  try {
    save();
  } catch (const Interrupted&) {
    inbox.announce("The film was cancelled, and nothing was saved.");
    throw;
  }
  inbox.announce(fmt::format("Saved {}", path.string()));
}

}  // namespace

std::string FilmDialog::note_on_formats() const {
  const bool has_mp4 = offers(FilmFormat::Mp4);
  if (has_mp4 && offers(FilmFormat::WebM)) return {};
  if (!kInBrowser) return "To save MP4 or WebM, install the program ffmpeg.";
  if (formats.size() == 1) {
    return "Only GIF is offered, since this browser gives the page no video encoder. Most do at an "
           "https:// address.";
  }
  return fmt::format("This browser has no encoder for {}.",
                     name_of(has_mp4 ? FilmFormat::WebM : FilmFormat::Mp4));
}

void Filmer::film_game(GameThread& thread, const std::filesystem::path& path,
                       const FilmOptions& options) {
  const std::shared_ptr label = filming_label(path);
  game_label_ = label;
  const auto film = [this, path, options, label](const Record& record) {
    task_.run(*label, Task::Kind::Ordinary, [&](const WorkContext& context) {
      save_and_announce(inbox_, path,
                        [&] { save_film(path, record, cpu_loader(), options, context); });
    });
  };
  // By way of the window's thread, since the game's may outlast this.
  thread.consult([this, &inbox = inbox_, film](const Game& game) {
    inbox.post(
        [this, film, record = record_of(game)] { worker_.post([film, record] { film(record); }); });
  });
}

void Filmer::film_sandbox(SandboxThread& thread, const std::filesystem::path& path,
                          const Clip& clip, const FilmOptions& options) {
  const std::shared_ptr label = filming_label(path);
  sandbox_label_ = label;
  thread.perform(*label, [&inbox = inbox_, path, clip, options, label](Timeline& timeline,
                                                                       const WorkContext& context) {
    save_and_announce(inbox, path, [&] {
      call_then([&] { save_film(path, timeline, clip, options, context); },
                [&, here = timeline.generation()] { timeline.go_to(here); });
    });
  });
}

std::string Filmer::sandbox_label() const {
  const std::shared_ptr label = sandbox_label_.lock();
  return label ? *label : "";
}

CommandState film_command_state(App& app) { return {.is_enabled = !app.filmer().is_filming()}; }

void ask_for_film_of_sandbox(App& app) {
  SandboxModel& sandbox = app.sandbox();
  const SandboxSnapshot& board = sandbox.board();
  const Generation first =
      board.generation - std::min(board.generation - board.first, kUsualClipGenerations);
  const Rect sight = intersection(sandbox.camera().cells_in_sight(), board.bounds());
  ask_for_film(app,
               Clip{first, first + kUsualClipGenerations,
                    sandbox.editor().selection().value_or(sight.empty() ? board.extent : sight)});
}

void ask_for_film_of_game(App& app) { ask_for_film(app, std::nullopt); }

void ask_to_save_film(App& app, const FilmDialog& dialog) {
  const FilmFormat chosen = app.film_choices.format.value_or(FilmFormat::Gif);
  const std::optional clip = dialog.clip;
  check_film(film_options_of(app, chosen), chosen);
  if (clip) check_clip(*clip, app.sandbox().board().first, film_options_of(app, chosen));
  const auto use = [&app, clip, chosen](const std::filesystem::path& path) {
    // The name that is typed may end in another format.
    const FilmOptions options = film_options_of(app, film_format_of(path).value_or(chosen));
    clip ? app.filmer().film_sandbox(app.sandbox().thread(), path, *clip, options)
         : app.filmer().film_game(app.game_model().thread(), path, options);
  };
  const std::string extension = extension_of(chosen);
  app.ask(FileDialog{"Save the film",
                     clip ? app.sandbox().file_name(extension) : "game" + extension, "", use});
}

}  // namespace golad::viewer
