#include "viewer/sandbox/state/sandbox_model.h"

#include <algorithm>
#include <utility>

#include "commands/bench/bench.h"
#include "core/formats/open.h"
#include "core/formats/save.h"
#include "core/io/text.h"
#include "core/platform/atomic_file.h"
#include "core/timeline/sandbox_file.h"
#include "viewer/sandbox/state/reshaping.h"
#include "viewer/sandbox/state/sandbox_source.h"

namespace golad::viewer {
namespace {

constexpr double kSoupZoom = 3;
constexpr double kDrawingZoom = 12;
constexpr Size kUsualBoard{256, 256};
constexpr std::int64_t kLargestSoupShownWhole = 256;
/// Dead cells shown around a fitted pattern.
constexpr std::int64_t kFitMargin = 16;

}  // namespace

SandboxModel::SandboxModel(BackendOptions backend, Preferences& preferences, Inbox& inbox,
                           Library* library)
    : preferences_(preferences),
      inbox_(inbox),
      editor_(thread_, preferences, inbox),
      analyzer_(thread_, camera_, inbox),
      thread_(std::move(backend), inbox, library) {}

void SandboxModel::update() {
  const bool was_settled = thread_.settled();
  follow_board();
  look();
  // A drag would otherwise write all the edits in every frame.
  constexpr double kSecondsBetweenOutlooks = 0.5;
  if (since_outlook_.seconds() > kSecondsBetweenOutlooks) save_outlook();
  settled_ = was_settled && thread_.settled() && board_ == thread_.snapshot();
}

Outlook SandboxModel::outlook() const {
  return {camera_.cell_at(camera_.area_center()), camera_.zoom(), editor_.tool};
}

bool SandboxModel::has_new_outlook() const {
  return board_->claim && viewed_board_ == board_->board_number && fits_waiting_ == 0 &&
         camera_.has_area() && told_outlook_ != outlook();
}

void SandboxModel::save_outlook() {
  if (!has_new_outlook()) return;
  since_outlook_ = {};
  thread_.set_outlook(board_->board_number, told_outlook_.emplace(outlook()));
}

void SandboxModel::save_place() {
  save_outlook();
  thread_.save_place();
}

void SandboxModel::follow_board() {
  const auto before = std::exchange(board_, thread_.snapshot());
  if (board_->board_number != before->board_number) return switch_from(*before);
  camera_.set_hexagonal(board_->automaton.rule.neighborhood == Neighborhood::Hexagonal);
  if (board_->bounds() != before->bounds()) camera_.resize_board(board_->bounds());
  editor_.set_board(*board_);
  if (const Rule& rule = board_->automaton.rule; before->colors > 1 && rule.has_one_color()) {
    inbox_.announce((rule.table != nullptr
                         ? "This rule has no colors, so all cells are now in state 1."
                         : "A Generations rule has one color, so all cells are now red.") +
                    std::string(" Undo brings the colors back."));
  }
  follows_ = follows_ && (camera_.is_fitted() || fits_waiting_ > 0);
  if (follows_ && fits_waiting_ == 0 && board_->generation != before->generation) fit();
}

void SandboxModel::switch_from(const SandboxSnapshot& before) {
  if (viewed_board_ == before.board_number) {
    hidden_views_[before.board_number] = {
        camera_, editor_.tool, editor_.ink(), editor_.selection(), follows_, race_result_};
  }
  std::erase_if(hidden_views_, [&](const auto& view) {
    return std::ranges::count(board_->tabs, view.first, &TabLabel::board_number) == 0;
  });
  editor_.leave_board();
  editor_.set_board(*board_);
  follows_ = false;
  told_view_ = {};
  const auto kept = hidden_views_.extract(board_->board_number);
  if (!kept) {
    camera_.set_hexagonal(board_->automaton.rule.neighborhood == Neighborhood::Hexagonal);
    camera_.set_board(board_->bounds());
    return camera_.fit(board_->extent);
  }
  const TabView& view = kept.mapped();
  camera_ = view.camera;
  editor_.tool = view.tool;
  editor_.set_ink(view.ink);
  editor_.select(view.selection.value_or(Rect{}));
  follows_ = view.follows;
  race_result_ = view.race_result;
  viewed_board_ = board_->board_number;
  told_outlook_ = board_->outlook;
}

void SandboxModel::look() {
  const std::optional told = std::exchange(told_, preferences_);
  if (!told || told->speed_level != preferences_.speed_level)
    thread_.set_speed(preferences_.speed_level);
  if (!told || told->rewind_mebibytes != preferences_.rewind_mebibytes) {
    thread_.set_budget(static_cast<std::size_t>(preferences_.rewind_mebibytes) << 20);
  }
  const Viewport view = camera_.view();
  if (std::exchange(told_view_, view) != view || !told ||
      told->palette() != preferences_.palette()) {
    thread_.set_view(view, preferences_.palette());
  }
}

SandboxThread::Opened SandboxModel::when_opened(bool is_soup, std::function<void()> then) {
  save_outlook();
  return [this, is_soup, hold = inbox_.hold_input(), then = std::move(then)] {
    follow_board();
    if (std::exchange(viewed_board_, board_->board_number) != board_->board_number)
      give_first_view(is_soup);
    if (then) then();
  };
}

void SandboxModel::give_first_view(bool is_soup) {
  if (!about().warnings.empty()) inbox_.announce(join(about().warnings, "\n"));
  const Rect whole = board_->bounds();
  told_outlook_ = board_->outlook;
  if (told_outlook_ && whole.contains(told_outlook_->center)) {
    camera_.look_at(Rect::at(told_outlook_->center, {1, 1}), told_outlook_->zoom);
    editor_.tool = told_outlook_->tool;
  } else if ((!is_soup || !board_->board_bounds()) && board_->population.total() > 0) {
    fit();
  } else if (std::max(whole.width, whole.height) > kLargestSoupShownWhole) {
    camera_.look_at(whole, is_soup ? kSoupZoom : kDrawingZoom * camera_.scale());
  }
}

void SandboxModel::resume(std::string id, Placing placing) {
  thread_.resume(std::move(id), placing, when_opened(false, {}));
}

std::ptrdiff_t SandboxModel::place_of_tab() const {
  return std::ranges::find(board_->tabs, board_->id(), &TabLabel::id) - board_->tabs.begin();
}

void SandboxModel::show_neighbor(int tabs) {
  resume(board_->tabs[floor_mod(place_of_tab() + tabs, std::ssize(board_->tabs))].id);
}

void SandboxModel::close_tab(const std::string& id) {
  if (board_->tabs.size() < 2) return;
  if (id == board_->id()) show_neighbor(place_of_tab() + 1 < std::ssize(board_->tabs) ? 1 : -1);
  thread_.close_tab(id);
}

void SandboxModel::open(SandboxSource source, std::function<void()> then, Placing placing) {
  const bool is_soup = source.soup.has_value();
  thread_.open(std::move(source), placing, when_opened(is_soup, std::move(then)));
}

void SandboxModel::open_pattern(const BuiltInPattern& pattern, Placing placing) {
  open(source_of(pattern.title, pattern.open()), {}, placing);
}

void SandboxModel::open_soup(int colors) {
  BoardOptions options;
  options.colors = colors;
  if (colors == kMaxColors) options.rule = RuleText{kQuadLife, colors, {}};
  const Soup soup{.seed = ++soup_seed_};
  const auto make = [=](const WorkContext&) {
    return golad::open_soup(soup, kDefaultSoup, options);
  };
  open({"Random soup", make, soup}, [this] { thread_.set_playback(Playback::Forward); });
}

void SandboxModel::open_empty(bool has_edges, Placing placing) {
  Shape shape = *board_;
  if (has_edges)
    shape = {shape.board_bounds().value_or(Rect::of(kUsualBoard)).size(), shape.colors,
             shape.board_automaton()};
  // A rule that fills empty space needs its board.
  if (!has_edges && !shape.fills_empty_space())
    shape = Shape::of_plane(shape.colors, shape.automaton.rule);
  open_blank(shape, placing);
}

void SandboxModel::open_empty_under(const Rule& rule) {
  open_blank(fills_empty_space(rule, 1) ? Shape{kUsualBoard, 1, {rule}} : Shape::of_plane(1, rule),
             Placing::NewTab);
}

void SandboxModel::open_blank(const Shape& shape, Placing placing) {
  open(
      {"New board", [shape](const WorkContext&) { return Pattern(shape); }, {}},
      [this] { editor_.tool = Tool::Draw; }, placing);
}

void SandboxModel::save(const std::filesystem::path& path, std::function<void()> then) {
  const auto job = [this, path, then = std::move(then)](Timeline& timeline,
                                                        const WorkContext& context) {
    const bool is_whole = names_sandbox(path);
    if (is_whole) {
      write_file(path, [&](const Sink& sink) { write_sandbox(timeline, sink, context); });
    } else {
      check_save_path(path);
      save_pattern(path, timeline.board(), context);
    }
    const bool lacks_edits = !is_whole && timeline.last_edited() > timeline.generation();
    inbox_.announce("Saved " + path.string() +
                    (lacks_edits ? ", without the edits of later generations" : ""));
    if (lacks_edits || has_ending(path.string(), ".png")) return;
    thread_.note_saved(path.filename().string());
    inbox_.post([this, then] {
      follow_board();
      then();
    });
  };
  thread_.perform("Saving " + path.filename().string(), job, Task::Kind::Saving);
}

std::string SandboxModel::file_name(std::string_view extension) const {
  std::filesystem::path name = board_->title;
  if (has_ending(name.string(), ".gz")) name.replace_extension();
  return name.replace_extension(extension).string();
}

void SandboxModel::toggle(Playback playback) {
  const bool is_still = thread_.playback() == Playback::Paused && !thread_.progress();
  thread_.set_playback(is_still ? playback : Playback::Paused);
}

void SandboxModel::fit() {
  if (board_->board_number == 0) return;
  ++fits_waiting_;
  thread_.act([this](Timeline& timeline) {
    const Universe& board = timeline.board();
    const Rect live = board.live_bounds();
    const Rect cells = live.empty() ? board.extent(kFitMargin)
                                    : intersection(live.grown(kFitMargin), board.bounds());
    inbox_.post([this, cells, number = thread_.snapshot()->board_number] {
      --fits_waiting_;
      if (number == board_->board_number) camera_.fit(cells);
    });
  });
}

void SandboxModel::fit_selection() {
  camera_.fit(intersection(editor_.selection()->grown(kFitMargin / 4), board_->bounds()));
}

void SandboxModel::toggle_traces(Traces::Kind kind) {
  traces_ = traces_ == kind ? std::nullopt : std::optional(kind);
  thread_.set_traces(traces_);
}

void SandboxModel::set_follows(bool follows) {
  follows_ = follows;
  if (follows) fit();
}

void SandboxModel::reshape(std::function<std::string(Timeline&)> change) {
  thread_.edit([this, change = std::move(change)](Timeline& timeline) {
    if (std::string news = change(timeline); !news.empty()) inbox_.announce(std::move(news));
  });
}

void SandboxModel::set_edges(Edges edges, Topology topology) {
  reshape([=](Timeline& timeline) { return change_surface(timeline, edges, topology); });
  // The board is cut out around the live cells, wherever they are.
  if (board_->is_plane() && edges != Edges::None) fit();
}

void SandboxModel::resize(Size size) {
  reshape([=](Timeline& timeline) { return change_size(timeline, size); });
}

void SandboxModel::set_rule(const RuleText& rule) {
  reshape([=](Timeline& timeline) { return change_rule(timeline, rule); });
}

void SandboxModel::race(bool sweeps) {
  const auto job = [this, sweeps, title = board_->title](Timeline& timeline,
                                                         const WorkContext& context) {
    BackendOptions options = thread_.backend_options();
    options.skipping = Skipping::Off;
    const ComparedBackends backends(options, {});
    Bench bench(backends, {.sweeps = sweeps},
                timeline.generation() == Generation{}
                    ? title
                    : title + " in generation " + with_commas(timeline.generation()),
                context);
    bench.compare(timeline.board().copy());
    inbox_.post([this, result = bench.comparison()] { race_result_ = result; });
  };
  thread_.perform("Racing the backends", job);
}

}  // namespace golad::viewer
