#include "viewer/state/app.h"

#include <cstdlib>
#include <random>
#include <utility>

#include "core/formats/open.h"
#include "core/game/ios_string.h"
#include "core/game/save_game.h"

namespace golad::viewer {
namespace {

constexpr Size kBackdropSoup{256, 160};
constexpr int kBackdropSpeedLevel = 3;
/// It then holds still, so that a window left on the start screen costs nothing.
constexpr std::uint64_t kBackdropGenerations = 600;
constexpr double kNewsSeconds = 4;

/// A board of one color has no opponent, so its right half becomes blue.
Board with_two_sides(Board board) {
  if (board.colors() > 1) return board;
  Board both(board.size(), 2);
  const Rect live = board.live_bounds();
  const std::int64_t middle = live.x + live.width / 2;
  for (std::int64_t y = 0; y < board.height(); ++y) {
    copy_bits(both.row(y, 0), 0, board.row(y, 0), 0, middle);
    copy_bits(both.row(y, 1), middle, board.row(y, 0), middle, board.width() - middle);
  }
  return both;
}

}  // namespace

std::filesystem::path default_autosave_path() {
  const auto variable = [](const char* name) {
    const char* value = std::getenv(name);
    return std::filesystem::path(value != nullptr ? value : "");
  };
  const std::filesystem::path state = variable("XDG_STATE_HOME");
  return (state.is_absolute() ? state : variable("HOME") / ".local/state") / "golad/autosave.golad";
}

App::App(const Services& services)
    : autosave_(services.autosave),
      backdrop_(
          [](Board&& board, Automaton automaton) {
            return start_engine({Backend::Cpu, 1, {}}, std::move(board), automaton);
          },
          services.notify),
      sandbox_(services.start_sandbox_engine, services.notify),
      play_(
          [this, start = services.start_game_engine](Board&& board, Automaton automaton) {
            Engine engine = start(std::move(board), automaton);
            for (const std::string& warning : engine.warnings)
              later([=, this] { announce(warning); });
            return std::move(engine.stepper);
          },
          services.notify, services.autosave, preferences) {
  const auto ripe_soup = [] {
    const Automaton torus{kLife, Edges::Wrap};
    const auto stepper = load_on_cpu(make_soup(kBackdropSoup, 2, {}), torus);
    stepper->advance(30);
    return World{stepper->unload(), torus};
  };
  backdrop_.open("", ripe_soup, true);
  backdrop_.set_speed_level(kBackdropSpeedLevel);
}

void App::later(std::function<void()> job) {
  const std::lock_guard lock(mutex_);
  arrivals_.push_back(std::move(job));
}

void App::update() {
  const bool match_was_settled = play_.match().settled();
  const int boards = sandbox_.board().board_number;
  const int games = play_.game().game_number;
  backdrop_.update(preferences.palette());
  sandbox_.update(preferences.palette());
  play_.update(screen_ == Screen::Game && dialog == Dialog::None);
  if (sandbox_.board().board_number != boards) show(Screen::Sandbox);
  if (play_.game().game_number != games) show(Screen::Game);
  play_.look();

  std::unique_lock lock(mutex_);
  const std::vector arrivals = std::exchange(arrivals_, {});
  lock.unlock();
  for (const auto& job : arrivals) job();
  report(sandbox_.simulation().take_error());
  report(play_.match().take_error());
  if (!error_ && message_age_.seconds() > kNewsSeconds) message_.clear();

  const bool backdrop_lives = (screen_ == Screen::Start || screen_ == Screen::Setup) &&
                              preferences.animate &&
                              backdrop_.board().generation < kBackdropGenerations;
  if (backdrop_lives != backdrop_.running()) backdrop_.set_running(backdrop_lives);
  settled_ = match_was_settled && play_.match().settled() && sandbox_.settled() &&
             arrivals.empty() && backdrop_.board().frame != nullptr;
}

void App::show(Screen screen) {
  if (screen_ == Screen::Sandbox && screen != Screen::Sandbox) sandbox_.set_running(false);
  screen_ = screen;
}

void App::report(const std::exception_ptr& error) {
  if (!error) return;
  try {
    std::rethrow_exception(error);
  } catch (const std::exception& problem) {
    error_ = error;
    message_ = problem.what();
  }
}

void App::announce(std::string news) {
  error_ = nullptr;
  message_ = std::move(news);
  message_age_ = {};
}

void App::dismiss_message() { announce(""); }

void App::start_game(const Settings& settings) {
  dismiss_message();
  play_.open([settings] { return Record{settings, {}, {}, {}, {}}; });
}

void App::quick_game() {
  Settings settings = presets().front().settings;
  settings.seed = std::random_device()();
  start_game(settings);
}

void App::set_up_game() {
  draft.seed = std::random_device()() % 1'000'000;
  show(Screen::Setup);
}

bool App::has_unfinished_game() const {
  return play_.game().game_number > 0 && !play_.lesson() && !play_.game().standing.result;
}

bool App::can_resume() const {
  std::error_code absent;
  return has_unfinished_game() || exists(autosave_, absent);
}

void App::resume() { has_unfinished_game() ? show(Screen::Game) : open_file(autosave_); }

void App::enter_sandbox() {
  sandbox_.board().board_number > 0 ? show(Screen::Sandbox) : sandbox_.open_soup(2);
}

void App::open(const std::function<TextReader()>& read) {
  dismiss_message();
  try {
    const auto text = std::make_shared<TextReader>(read());
    if (holds_game(*text)) return play_.open([text] { return read_record(std::move(*text)); });
    sandbox_.set_running(false);
    sandbox_.open(
        std::filesystem::path(text->name()).filename(),
        [text] { return open_pattern(std::move(*text)); }, false);
  } catch (const BadInput&) {
    report(std::current_exception());
  }
}

void App::open_file(const std::filesystem::path& path) {
  open([&] { return TextReader(path); });
}

void App::open_text(std::string name, std::string text) {
  open([&] { return TextReader(std::move(name), std::move(text)); });
}

void App::save_game(const std::filesystem::path& path) {
  play_.match().act([this, path](Table& table) {
    golad::save_game(path, table.game());
    later([this, path] { announce("Saved " + path.string()); });
  });
}

void App::copy_ios_string() {
  play_.match().act([this](Table& table) {
    later([this, text = to_ios_string(table.game())] {
      to_clipboard = text;
      announce("The game string is on the clipboard.");
    });
  });
}

void App::game_to_sandbox() {
  play_.match().act([this](Table& table) {
    const Position& position = table.game().position();
    const auto world = std::make_shared<World>(
        World{position.read(position.bounds()), table.game().settings().automaton});
    later([this, world] {
      sandbox_.open(
          "Game position", [world] { return std::move(*world); }, false);
    });
  });
}

void App::set_up_from_sandbox() {
  sandbox_.set_running(false);
  sandbox_.simulation().copy_world([this](World world) {
    const bool is_large = world.board.size().cells() >= 128 * 128;
    Settings settings = preset(is_large ? "grand" : "ios");
    settings.automaton = world.automaton;
    settings.start_from(with_two_sides(std::move(world.board)));
    later([this, settings] {
      draft = settings;
      show(Screen::Setup);
    });
  });
}

}  // namespace golad::viewer
