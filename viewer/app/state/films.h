#pragma once

#include <algorithm>
#include <vector>
#include "core/film/run_film.h"
#include "core/game/record.h"
#include "viewer/ui/state/task.h"
#include "viewer/ui/state/worker_thread.h"

namespace golad::viewer {

class App;

/// What the dialog for a film asks. It is kept from one film to the next.
struct FilmChoices {
  enum class Length : std::uint8_t { Usual, Seconds, EveryNth };

  /// Until the user chooses, it is the first of MP4, WebM and GIF that can be made.
  std::optional<FilmFormat> format{};
  std::optional<Size> pixels{};
  Length length = Length::Usual;
  int seconds = 20;
  std::uint64_t every = 1;
  /// For a GIF, and for a video.
  int gif_rate = FilmOptions().rate_for(FilmFormat::Gif);
  int video_rate = FilmOptions().rate_for(FilmFormat::Mp4);
  bool caption = true;
  bool grid = true;
};

struct FilmDialog {
  /// Of the sandbox. Without one, the film is of the game.
  std::optional<Clip> clip;
  /// Those that can be made here, the best first. GIF is always among them.
  std::vector<FilmFormat> formats;

  [[nodiscard]] bool offers(FilmFormat format) const {
    return std::ranges::count(formats, format) > 0;
  }
  /// Why a format is not offered, or nothing.
  [[nodiscard]] std::string note_on_formats() const;
};

/// Films games on a thread of its own, so that play goes on meanwhile.
class GameFilmer {
 public:
  explicit GameFilmer(Inbox& inbox) : inbox_(inbox) {}
  GameFilmer& operator=(GameFilmer&&) = delete;
  /// Cancels the film.
  ~GameFilmer() { task_.close(); }

  void save(const std::filesystem::path& path, Record record, FilmOptions options);
  [[nodiscard]] Task& task() { return task_; }
  [[nodiscard]] bool at_rest() const { return worker_.at_rest(); }

 private:
  Inbox& inbox_;
  Task task_{inbox_};
  WorkerThread worker_{inbox_};
};

// These two ask for the choices, and `ask_to_save_film` follows.
void ask_for_film_of_sandbox(App& app);
void ask_for_film_of_game(App& app);
/// Asks for the file, and then saves it off the window's thread. Throws `BadInput` if the choices
/// make no film.
void ask_to_save_film(App& app, const FilmDialog& dialog);

}  // namespace golad::viewer
