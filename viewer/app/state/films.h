#pragma once

#include <algorithm>
#include <memory>
#include <vector>
#include "core/film/run_film.h"
#include "viewer/ui/state/task.h"
#include "viewer/ui/state/worker_thread.h"

namespace golad::viewer {

class App;
class GameThread;
class SandboxThread;
struct CommandState;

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

/// Makes the viewer's films, one at a time. A game is filmed on a thread of its own, so that play
/// goes on meanwhile. The sandbox is filmed on the sandbox's thread, which then does nothing else.
class Filmer {
 public:
  explicit Filmer(Inbox& inbox) : inbox_(inbox) {}
  Filmer& operator=(Filmer&&) = delete;
  /// Cancels the film.
  ~Filmer() { task_.close(); }

  void film_game(GameThread& thread, const std::filesystem::path& path, const FilmOptions& options);
  void film_sandbox(SandboxThread& thread, const std::filesystem::path& path, const Clip& clip,
                    const FilmOptions& options);
  [[nodiscard]] bool is_filming() const { return !game_label_.expired() || is_filming_sandbox(); }
  [[nodiscard]] bool is_filming_sandbox() const { return !sandbox_label_.expired(); }
  /// What to show of the sandbox's film until its thread reports progress.
  [[nodiscard]] std::string sandbox_label() const;
  /// Of a game's film.
  [[nodiscard]] Task& task() { return task_; }
  [[nodiscard]] bool at_rest() const { return worker_.at_rest(); }

 private:
  Inbox& inbox_;
  // A film's job keeps its label until it ends.
  std::weak_ptr<const std::string> game_label_;
  std::weak_ptr<const std::string> sandbox_label_;
  Task task_{inbox_};
  WorkerThread worker_{inbox_};
};

[[nodiscard]] CommandState film_command_state(App& app);
// These two ask for the choices, and `ask_to_save_film` follows.
void ask_for_film_of_sandbox(App& app);
void ask_for_film_of_game(App& app);
/// Asks for the file, and then saves it off the window's thread. Throws `BadInput` if the choices
/// make no film.
void ask_to_save_film(App& app, const FilmDialog& dialog);

}  // namespace golad::viewer
