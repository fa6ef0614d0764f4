#include "viewer/sandbox/state/sandbox_model.h"

#include <algorithm>
#include <utility>

#include "commands/bench/bench.h"
#include "core/formats/open.h"
#include "core/formats/save.h"
#include "core/io/text.h"
#include "core/platform/atomic_file.h"
#include "core/timeline/sandbox_file.h"
#include "viewer/sandbox/state/sandbox_source.h"

namespace golad::viewer {
namespace {

constexpr double kSoupZoom = 3;
constexpr double kDrawingZoom = 12;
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
  camera_.set_hexagonal(board_->automaton.rule.neighborhood == Neighborhood::Hexagonal);
  if (board_->board_number != before->board_number) {
    saved_revision_ = board_->opened_revision;
    while (editor_.let_go()) continue;
    follows_ = false;
    camera_.set_board(board_->bounds());
    camera_.fit(board_->extent);
  } else if (board_->size != before->size) {
    camera_.resize_board(board_->bounds());
  }
  editor_.set_board(board_->bounds());
  if (board_->board_number == before->board_number && before->colors > 1 &&
      board_->automaton.rule.states > 2)
    inbox_.announce(
        "A Generations rule has one color, so all cells are now red. Undo brings the colors back.");
  follows_ = follows_ && (camera_.is_fitted() || fits_waiting_ > 0);
  if (follows_ && fits_waiting_ == 0 && board_->generation != before->generation) fit();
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
  return [this, is_soup, hold = inbox_.hold_input(), then = std::move(then)](const About& about) {
    follow_board();
    about_ = about;
    if (!about_.warnings.empty()) inbox_.announce(join(about_.warnings, "\n"));
    const Rect whole = board_->bounds();
    viewed_board_ = board_->board_number;
    told_outlook_ = board_->outlook;
    if (told_outlook_ && whole.contains(told_outlook_->center)) {
      camera_.look_at(Rect::at(told_outlook_->center, {1, 1}), told_outlook_->zoom);
      editor_.tool = told_outlook_->tool;
    } else if ((!is_soup || !board_->board_bounds()) && board_->population.total() > 0) {
      fit();
    } else if (std::max(whole.width, whole.height) > kLargestSoupShownWhole) {
      camera_.look_at(whole, is_soup ? kSoupZoom : kDrawingZoom * camera_.scale());
    }
    if (then) then();
  };
}

void SandboxModel::open(SandboxSource source, std::function<void()> then) {
  const bool is_soup = source.soup.has_value();
  thread_.open(std::move(source), when_opened(is_soup, std::move(then)));
}

void SandboxModel::open_pattern(const BuiltInPattern& pattern) {
  open(source_of(pattern.title, pattern.open()));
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

void SandboxModel::open_empty(bool has_edges) {
  constexpr Size kUsualBoard{256, 256};
  Shape shape = *board_;
  if (has_edges)
    shape = {shape.board_bounds().value_or(Rect::of(kUsualBoard)).size(), shape.colors,
             shape.board_automaton()};
  // A rule that fills empty space needs its board.
  if (!has_edges && !shape.fills_empty_space())
    shape = Shape::of_plane(shape.colors, shape.automaton.rule);
  open({"New board", [shape](const WorkContext&) { return Pattern(shape); }, {}},
       [this] { editor_.tool = Tool::Draw; });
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
    if (lacks_edits || has_ending(path.native(), ".png")) return;
    inbox_.post([this, then, path, revision = timeline.revision()] {
      thread_.set_title(path.filename());
      saved_revision_ = revision;
      then();
    });
  };
  thread_.perform("Saving " + path.filename().string(), job, Task::Kind::Saving);
}

std::string SandboxModel::file_name(std::string_view extension) const {
  std::filesystem::path name = board_->title;
  if (has_ending(name.native(), ".gz")) name.replace_extension();
  return name.replace_extension(extension);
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
    const Rect whole = board.bounds();
    inbox_.post([=, this] {
      --fits_waiting_;
      camera_.fit(live.empty() && whole != kPlane ? whole
                                                  : intersection(live.grown(kFitMargin), whole));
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

void SandboxModel::set_edges(Edges edges) {
  editor_.apply(edits::set_edges(edges));
  // The board is cut out around the live cells, wherever they are.
  if (!board_->board_bounds()) fit();
}

void SandboxModel::resize(Size size) {
  thread_.act([this, size](Timeline& timeline) { resize(timeline, size, false); });
}

void SandboxModel::resize(Timeline& timeline, Size size, bool joins) {
  if (size == timeline.board().size()) return;
  const CellCount before = timeline.board().population().total();
  timeline.edit(edits::set_size(size), joins);
  const std::uint64_t lost = (before - timeline.board().population().total()).number();
  if (lost > 0)
    inbox_.announce("That cut off " + counted(lost, "live cell") + ". Undo brings them back.");
}

void SandboxModel::set_rule(const RuleText& rule) {
  thread_.act([this, rule](Timeline& timeline) {
    const Universe& board = timeline.board();
    if (rule.grid) check_board(rule.grid->size, std::max(board.colors(), rule.colors.value_or(1)));
    if (!rule.grid && rule.rule == board.automaton().rule && rule.colors <= board.colors()) return;
    timeline.edit(edits::set_rule(rule.rule, rule.colors.value_or(1)));
    if (!rule.grid) return;
    resize(timeline, rule.grid->size, true);
    timeline.edit(edits::set_edges(rule.grid->edges), true);
  });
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
