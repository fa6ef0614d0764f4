#include "viewer/app/state/app.h"

#include <random>
#include <utility>

#include "core/base/letter_case.h"
#include "core/formats/open.h"
#include "core/game/ios_string.h"
#include "core/game/save_game.h"
#include "core/game/setup/presets.h"
#include "core/game/setup/scaling.h"
#include "viewer/app/state/files.h"
#include "viewer/app/state/old_autosaves.h"

namespace golad::viewer {
namespace {

constexpr Size kBackdropSoup{256, 160};
constexpr int kBackdropSpeedLevel = 3;
/// The backdrop then holds still, so that a window left on the start screen costs nothing.
constexpr Generation kBackdropsEnd{600};

Pattern ripe_soup(const WorkContext& /*context*/) {
  const Automaton torus{kLife, Edges::Wrap};
  const auto stepper = cpu_loader()(make_soup(kBackdropSoup, 2, {}), torus);
  stepper->advance(30);
  return {stepper->unload(), torus};
}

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

Settings settings_of(const QuickGame& choices) {
  Settings settings = choices.settings();
  settings.seed = std::random_device()();
  return settings;
}

int own_seat(const QuickGame& choices, const Settings& settings) {
  return choices.side == QuickGame::Side::Either ? static_cast<int>(settings.seed % 2)
                                                 : static_cast<int>(choices.side);
}

}  // namespace

App::App(const Services& services)
    : services_(services),
      inbox_(services.wake, services.input_clock),
      profile_(services.config_folder, services.state_folder, inbox_, services.usual_preferences),
      library_(services.has_library ? services.state_folder : "", inbox_),
      patterns_(inbox_),
      backdrop_preferences_{.speed_level = kBackdropSpeedLevel},
      backdrop_({Backend::Cpu, 1, {}}, backdrop_preferences_, inbox_),
      sandbox_(services.sandbox_backend, profile_.preferences, inbox_, &library_),
      game_model_(loader_of(warning_to(inbox_, services.game_backend)), inbox_, library_,
                  profile_.preferences),
      lobby_(game_model_, inbox_, services.state_folder, services.connect, services.hosting_port),
      comparison_(services.comparison, inbox_) {
  library_.spare(profile_.tabs().ids);
  library_.post([this] { take_over_old_autosaves(library_); });
  backdrop_.open({"", ripe_soup, {}});
}

App::~App() { save_now(); }

void App::update() {
  const bool game_was_settled = game_model_.settled();
  const bool were_at_rest = sandbox_.analyzer().at_rest() && patterns_.at_rest() &&
                            rule_importer_.at_rest() && library_.at_rest() && filmer_.at_rest();
  const bool was_opening = game_model_.thread().is_opening() || sandbox_.thread().is_opening();
  const int games = game_model_.game().game_number;
  update_backdrop();
  sandbox_.update();
  sandbox_.analyzer().update(sandbox_.board());
  game_model_.update(screen_ == Screen::Game && !is_asking());
  update_lobby();
  const bool had_mail = inbox_.deliver();
  if (std::exchange(boards_shown_, sandbox_.board().board_number) !=
      sandbox_.board().board_number) {
    rule_importer_.forget_failure();
    show(Screen::Sandbox);
  }
  // A server's game that is only loaded again stays where it is.
  if (game_model_.game().game_number != games && !game_model_.game().seating) show(Screen::Game);
  game_model_.look();
  profile_.update();
  keep_draft();
  keep_tabs();
  is_opening_ = was_opening || game_model_.thread().is_opening() ||
                sandbox_.thread().is_opening() || !lobby_.waiting().empty() ||
                std::holds_alternative<JoinDialog>(dialog_);
  follow_other_viewers();
  // Only the next frame can tell that a game which has just come to rest stays so.
  if (had_mail || (!game_was_settled && game_model_.settled())) inbox_.wake();
  settled_ = were_at_rest && sandbox_.thread().settled() && game_was_settled &&
             game_model_.settled() && sandbox_.settled() && !had_mail && !inbox_.has_jobs() &&
             library_.at_rest() && backdrop_.board().frame != nullptr && lobby_.waiting().empty();
}

void App::update_lobby() {
  const Lobby::Arrival arrival = lobby_.update();
  if (arrival == Lobby::Arrival::None) return;
  show(Screen::Game);
  ask(arrival == Lobby::Arrival::AsHost ? InvitationDialog{} : Dialog{});
}

bool App::is_ticking() const {
  const bool news_fades = !inbox_.error() && !inbox_.message().empty();
  return news_fades || is_opening_ || game_model_.is_ticking() || sandbox_.has_new_outlook();
}

std::vector<Sound> App::take_sounds() {
  std::vector sounds = inbox_.sounds.take();
  if (preferences().mute) sounds.clear();
  return sounds;
}

void App::update_backdrop() {
  backdrop_preferences_.color_blind = preferences().color_blind;
  backdrop_.update();
  const bool lives = (screen_ == Screen::Start || screen_ == Screen::Setup) &&
                     !game_model_.thread().is_opening() && preferences().animate &&
                     backdrop_.board().generation < kBackdropsEnd;
  const Playback playback = lives ? Playback::Forward : Playback::Paused;
  if (playback != backdrop_.thread().playback()) backdrop_.thread().set_playback(playback);
}

void App::show(Screen screen) {
  if (screen_ == Screen::Sandbox && screen != Screen::Sandbox) {
    sandbox_.thread().set_playback(Playback::Paused);
  }
  if (screen != Screen::Compare) comparison_.cancel();
  screen_ = screen;
}

void App::ask(Dialog dialog) {
  dialog_ = std::move(dialog);
  ++dialog_number_;
}

void App::give_up_board(const std::function<void()>& proceed, Placing placing) {
  const SandboxSnapshot& board = sandbox_.board();
  if (placing == Placing::NewTab || !board.label().is_at_risk()) return proceed();
  ask(ConfirmDialog{
      "Save your edits?",
      "The library could not keep your edits to " + board.title + '.',
      {{"Discard", proceed}, {"Save…", [this, proceed] { ask_to_save_sandbox(*this, proceed); }}}});
}

void App::ask_about_tab(const TabLabel& tab, const std::function<void()>& discard) {
  ask(ConfirmDialog{
      "Discard your edits?",
      "The library could not keep your edits to " + tab.title + ", which is in another tab.",
      {{"Discard", discard}, {"Show it", [this, id = tab.id] { resume_board(id); }}}});
}

void App::close_tab(const std::string& id) {
  const auto close = [this, id] { sandbox_.close_tab(id); };
  if (id == sandbox_.board().id()) return give_up_board(close);
  const std::vector<TabLabel>& tabs = sandbox_.board().tabs;
  const auto tab = std::ranges::find(tabs, id, &TabLabel::id);
  tab != tabs.end() && tab->is_at_risk() ? ask_about_tab(*tab, close) : close();
}

void App::ask_to_quit() {
  if (!filmer_.is_filming()) return quit_unless_edits_are_lost();
  ask(ConfirmDialog{"Quit before the film is saved?",
                    "It is still being made, and would be lost.",
                    {{"Quit", [this] { quit_unless_edits_are_lost(); }}}});
}

void App::quit_unless_edits_are_lost() {
  give_up_board([this] {
    for (const TabLabel& tab : sandbox_.board().tabs) {
      if (tab.id != sandbox_.board().id() && tab.is_at_risk())
        return ask_about_tab(tab, [this] { quits_ = true; });
    }
    quits_ = true;
  });
}

void App::start_game(const Settings& settings) {
  inbox_.dismiss();
  game_model_.start(settings);
}

void App::play_the_ai(const QuickGame& choices, Level opponent) {
  Settings settings = settings_of(choices);
  settings.ai[1 - own_seat(choices, settings)] = opponent;
  start_game(settings);
}

void App::play_a_friend(const QuickGame& choices) {
  Settings settings = settings_of(choices);
  settings.clock_seconds = QuickGame::kClocks[choices.clock][0];
  settings.bonus_seconds = QuickGame::kClocks[choices.clock][1];
  lobby_.host({settings, {}, {}, {}, {}}, own_seat(choices, settings), host_choices);
}

void App::host(const Record& game) {
  lobby_.host(game, game.settings.first_person(), host_choices);
}

void App::play_each_other() {
  Settings settings = even_game();
  settings.seed = std::random_device()();
  start_game(settings);
}

void App::set_up_game() {
  draft.settings.seed = std::random_device()() % 1'000'000;
  draft.follow_edits();
  show(Screen::Setup);
}

void App::enter_sandbox() {
  if (sandbox_.board().board_number > 0) return show(Screen::Sandbox);
  const std::vector tabs = tabs_to_restore();
  if (tabs.empty()) return sandbox_.open_soup(2);
  const auto shown = std::ranges::find(tabs, profile_.tabs().shown, &TabLabel::id);
  resume_board(shown != tabs.end() ? shown->id : tabs.front().id);
}

void App::use_clipboard(void (App::*use)(std::string)) {
  services_.with_clipboard([this, use](std::string text) { (this->*use)(std::move(text)); });
}

std::string App::site_for_links() const {
  if (!services_.site.empty()) return services_.site;
  try {
    return to_string(net::parse_address(profile_.preferences.server)) + '/';
  } catch (const BadInput&) {
    return {};
  }
}

void App::save_game(const std::filesystem::path& path) {
  game_model_.thread().act([this, path](TurnEditor& editor) {
    golad::save_game(path, editor.game());
    inbox_.announce("Saved " + path.string());
    if (has_ending(path.string(), ".golad")) inbox_.post([this, path] { profile_.remember(path); });
  });
}

void App::copy_game(bool as_record) {
  game_model_.thread().consult([this, as_record](const Game& game) {
    const bool as_string = !as_record && fits_ios(game.settings());
    std::string text = as_string ? to_ios_string(game) : "";
    if (!as_string)
      write_saved_game(SavedGame(game, {}), [&](std::string_view part) { text += part; });
    inbox_.copy(text, as_string ? "The game is on the clipboard, as an iOS string."
                                : "The game is on the clipboard.");
  });
}

void App::game_to_sandbox() {
  give_up_board([this] {
    game_model_.thread().act([this](TurnEditor& editor) {
      const Position& position = editor.game().position();
      const auto start = std::make_shared<Pattern>(position.read(position.bounds()),
                                                   editor.game().settings().automaton);
      inbox_.post([this, start] {
        sandbox_.open(
            {"Game position", [start](const WorkContext&) { return std::move(*start); }, {}});
      });
    });
  });
}

void App::set_up_from_sandbox() {
  sandbox_.thread().set_playback(Playback::Paused);
  sandbox_.thread().act([this](Timeline& timeline) {
    const Universe& board = timeline.board();
    if (board.automaton().rule.table != nullptr)
      throw BadInput("No game is played under a rule table, which has states and no colors.");
    constexpr std::int64_t kMargin = 16;
    const Rect region = board.extent(kMargin);
    const bool is_wide = board.automaton().rule.wide != nullptr;
    const bool is_large = region.size().cells() >= 128 * 128;
    Settings settings = preset(is_wide ? "bosco" : is_large ? "grand" : "ios");
    settings.automaton = board.shape().board_automaton();
    settings.komi = {};
    settings.start_from(with_two_sides(board.read(region)));
    if (is_wide) scale_turns(settings);
    inbox_.post([this, settings] {
      draft = GameDraft(settings);
      show(Screen::Setup);
    });
  });
}

}  // namespace golad::viewer
