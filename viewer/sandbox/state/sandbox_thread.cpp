#include "viewer/sandbox/state/sandbox_thread.h"

#include <algorithm>
#include <utility>

#include "core/base/error.h"
#include "core/universe/hashlife/forest.h"
#include "viewer/sandbox/state/tables_on_cpu.h"

namespace golad::viewer {
namespace {

/// Backwards at full speed, the whole timeline takes about this long.
constexpr double kFullRewindSeconds = 4;
constexpr double kSlowestFullRewind = 2000;
/// On the plane, where a step could be of any length.
constexpr std::uint64_t kFullSpeedStep = 32;

std::string going_to(Generation generation) {
  return "Going to generation " + with_commas(generation);
}

}  // namespace

BackendOptions warning_to(Inbox& inbox, BackendOptions options) {
  options.warn = [&inbox](const std::string& warning) { inbox.announce(warning); };
  return options;
}

SandboxThread::SandboxThread(BackendOptions backend, Inbox& inbox, Library* library)
    : options_(warning_to(inbox, std::move(backend))),
      inbox_(inbox),
      library_(library),
      task_(inbox),
      backend_(options_.backend),
      worker_(inbox, [this] { return tick(); }) {}

SandboxThread::~SandboxThread() {
  task_.close();
  // A device's resources are freed by the thread that made them.
  worker_.post([this] {
    keep(true);
    timeline_.reset();
    tabs_ = {};
    snapshot_maker_ = {};
  });
}

void SandboxThread::post(std::function<void()> job) {
  open_jump_.reset();
  worker_.post(std::move(job));
}

Engines SandboxThread::engines(EngineKind backend) {
  BackendOptions options = options_;
  options.backend = backend;
  if (backend != Backend::Auto && !is_gpu(backend.runs_on)) options.device = {};
  Engines engines = engines_of(options);
  engines.plane.context = WorkContext().stopped_when([this] { return is_stopping_.load(); });
  if (is_gpu(backend.runs_on) || !options.device.wanted.empty()) {
    engines.board = engines.plane.dense =
        with_tables_on_cpu(engines.board, this->engines(Backend::Cpu).board);
  }
  // The next board that is opened may have edges.
  if (backend == kHashLife) engines.board = this->engines(Backend::Auto).board;
  return engines;
}

void SandboxThread::post_opening(std::function<void()> job) {
  const std::shared_ptr hold = inbox_.hold_input();
  opening_ = hold;
  set_playback(Playback::Paused);
  post([this, job = std::move(job), hold] {
    keep(true);
    job();
  });
}

void SandboxThread::open(SandboxSource source, Placing placing, Opened then) {
  post_opening([this, placing, source = std::move(source), then = std::move(then)] {
    tabs_.check_room("", placing);
    load(source, library_ != nullptr ? library_->claim_new() : nullptr, placing, then);
  });
}

void SandboxThread::resume(std::string id, Placing placing, Opened then) {
  post_opening([this, placing, id = std::move(id), then = std::move(then)] {
    if (tabs_.has_board(id)) return bring_back(id, then);
    const SandboxSnapshot& shown = snapshot_maker_.snapshot;
    if (shown.claim && shown.id() == id && !shown.claim->is_lost()) return inbox_.post(then);
    tabs_.check_room(id, placing);
    const std::exception_ptr error = error_of([&] {
      const std::shared_ptr claim = library_->claim_existing(id);
      load(source_of(*claim, *library_), claim, placing, then);
    });
    if (!error) return;
    // A tab that cannot be shown would only be in the way.
    tabs_.close(id);
    snapshot_maker_.note_change();
    std::rethrow_exception(error);
  });
}

void SandboxThread::restore_tabs(std::vector<TabLabel> tabs) {
  post([this, tabs = std::move(tabs)] { tabs_.restore(tabs); });
}

void SandboxThread::close_tab(std::string id) {
  act([this, id = std::move(id)](Timeline& /*timeline*/) { tabs_.close(id); });
}

std::unique_ptr<HiddenBoard> SandboxThread::hide() {
  timeline_->set_budget(budget_ / SandboxTabs::kMost);
  if (const Universe& board = timeline_->board(); board.leaps()) {
    // What it has worked out in order to leap may take gigabytes.
    timeline_->move_to(Universe(board.copy(), engines(backend_)));
    board.cells().to_tree().forest()->shrink();
  }
  SandboxSnapshot snapshot = snapshot_maker_.snapshot;
  snapshot.revision = timeline_->revision();
  snapshot.frame = snapshot.overview = nullptr;
  snapshot.cells_in_frame = nullptr;
  return std::make_unique<HiddenBoard>(HiddenBoard{std::move(*timeline_), std::move(keeper_),
                                                   std::move(snapshot), snapshot_maker_.view(),
                                                   backend_});
}

void SandboxThread::bring_back(const std::string& id, const Opened& then) {
  const std::unique_ptr board = tabs_.show(id, Placing::ThisTab, [this] { return hide(); });
  timeline_ = std::move(board->timeline);
  timeline_->set_budget(budget_);
  keeper_ = std::move(board->keeper);
  backend_ = board->backend;
  snapshot_maker_.return_to(std::move(board->snapshot), board->view);
  finish_opening(then);
}

void SandboxThread::finish_opening(const Opened& then) {
  tabs_.limit_memory(budget_);
  publish(true);
  inbox_.post(then);
}

void SandboxThread::take_over(Opened then) {
  post_opening([this, then = std::move(then)] {
    const std::shared_ptr claim = library_->claim(snapshot_maker_.snapshot.claim->id());
    if (claim->found()) return load(source_of(*claim, *library_), claim, Placing::ThisTab, then);
    keep_in(claim);
    snapshot_maker_.note_change();
    publish(true);
  });
}

void SandboxThread::load(const SandboxSource& source, const std::shared_ptr<LibraryClaim>& claim,
                         Placing placing, const Opened& then) {
  task_.run("Opening " + source.title, Task::Kind::Ordinary, [&](const WorkContext& context) {
    OpenedPattern pattern = source.make(context);
    const auto told = std::make_shared<const About>(about(pattern));
    Timeline opened(Universe(std::move(pattern), engines(backend_)), source.soup);
    opened.set_budget(budget_);
    const Generation wanted = source.replay ? source.replay(opened, context) : opened.first();
    tabs_.show(claim ? claim->id() : "", placing, [this] { return hide(); });
    timeline_ = std::move(opened);
    set_goal(std::nullopt);
    if (wanted > timeline_->generation()) set_goal(Goal{timeline_->generation(), wanted, {}});
    snapshot_maker_.snapshot.title = source.title;
    snapshot_maker_.snapshot.about = told;
    snapshot_maker_.snapshot.outlook = source.outlook;
    snapshot_maker_.snapshot.is_automatic = backend_ == Backend::Auto;
    snapshot_maker_.begin_board(*timeline_, source.reached_edge);
    keep_in(claim);
    finish_opening(then);
  });
}

void SandboxThread::keep_in(const std::shared_ptr<LibraryClaim>& claim) {
  snapshot_maker_.snapshot.claim = claim;
  if (claim) keeper_ = std::make_unique<SandboxKeeper>(*library_, claim);
  keep(false);
}

void SandboxThread::keep(bool with_place) {
  // On the way to a goal, the place that was saved before is as good as this one.
  if (keeper_)
    keeper_->keep(*timeline_, snapshot_maker_.snapshot, snapshot_maker_.palette(),
                  with_place && !goal_);
}

void SandboxThread::save_place() {
  worker_.post([this] { keep(true); });
}

void SandboxThread::set_outlook(int board_number, Outlook outlook) {
  worker_.post([=, this] {
    if (snapshot_maker_.snapshot.board_number == board_number)
      snapshot_maker_.snapshot.outlook = outlook;
  });
}

void SandboxThread::act(Job job) {
  post([this, job = std::move(job)] {
    if (!timeline_) return;
    snapshot_maker_.note_change();
    job(*timeline_);
  });
}

void SandboxThread::edit(Job job) {
  if (playback_ == Playback::Backward) set_playback(Playback::Paused);
  act(std::move(job));
}

void SandboxThread::perform(std::string label, LongJob job, Task::Kind kind) {
  act([this, kind, label = std::move(label), job = std::move(job)](Timeline& timeline) {
    keep(true);
    task_.run(label, kind, [&](const WorkContext& context) { job(timeline, context); });
  });
}

void SandboxThread::switch_backend(EngineKind backend) {
  act([this, backend](Timeline& timeline) {
    timeline.move_to(Universe(timeline.board().copy(), engines(backend)));
    backend_ = backend;
    snapshot_maker_.snapshot.is_automatic = backend == Backend::Auto;
  });
}

void SandboxThread::set_playback(Playback playback) {
  playback_ = playback;
  post([this] {
    set_goal(std::nullopt);
    const bool is_paced = speed_level_ < Preferences::kFullSpeed;
    pacer_ = Pacer(is_paced ? Preferences::kSpeeds[speed_level_] : kSlowestFullRewind);
    log_step_ = 0;
    if (is_paced || !timeline_) return;
    const auto length = static_cast<double>(timeline_->last() - timeline_->first());
    pacer_ = Pacer(std::max(kSlowestFullRewind, length / kFullRewindSeconds));
  });
}

void SandboxThread::set_speed(int level) {
  post([this, level] { speed_level_ = level; });
  if (playback_ != Playback::Paused) set_playback(playback_);
}

void SandboxThread::plan_jump(const std::function<void(Jump&)>& plan) {
  playback_ = Playback::Paused;
  const std::lock_guard lock(mutex_);
  if (!open_jump_ || open_jump_->begun) {
    const auto jump = std::make_shared<Jump>();
    act([this, jump](Timeline& /*timeline*/) {
      std::unique_lock begin(mutex_);
      jump->begun = true;
      begin.unlock();
      make_jump(*jump);
    });
    open_jump_ = jump;
  }
  plan(*open_jump_);
}

void SandboxThread::step(std::int64_t generations) {
  plan_jump([&](Jump& jump) { jump.steps += generations; });
}

void SandboxThread::go_to(Generation generation) {
  task_.cancel_slow_seek();
  plan_jump([&](Jump& jump) { jump = {std::min(generation, Timeline::kLastGeneration)}; });
}

void SandboxThread::make_jump(Jump jump) {
  const Generation here = timeline_->generation();
  // Steps ahead add to a goal, and a step back gives it up.
  const Generation base = jump.to.value_or(goal_ && jump.steps > 0 ? goal_->to : here);
  const Generation to =
      jump.steps < 0 ? base - -jump.steps : std::min(base + jump.steps, Timeline::kLastGeneration);
  set_goal(std::nullopt);
  keep(false);
  const Generation known = std::min(to, timeline_->last());
  seek(known);
  if (timeline_->generation() == known && !timeline_->approach(to)) set_goal(Goal{known, to, {}});
  publish(true);
}

void SandboxThread::seek(Generation generation) {
  task_.run(going_to(generation), Task::Kind::Seek,
            [&](const WorkContext& context) { timeline_->go_to(generation, context); });
}

void SandboxThread::cancel() {
  task_.cancel();
  is_stopping_ = true;
  set_playback(Playback::Paused);
  post([this] { is_stopping_ = false; });
}

void SandboxThread::set_budget(std::size_t bytes) {
  post([this, bytes] { budget_ = bytes; });
  act([this, bytes](Timeline& timeline) {
    timeline.set_budget(bytes);
    tabs_.limit_memory(bytes);
  });
}

void SandboxThread::note_saved(std::string title) {
  snapshot_maker_.snapshot.title = std::move(title);
  snapshot_maker_.snapshot.saved_revision = timeline_->revision();
  publish(true);
}

void SandboxThread::set_view(Viewport view, const Palette& palette) {
  worker_.post([=, this] { snapshot_maker_.look(view, palette); });
}

void SandboxThread::set_traces(std::optional<Traces::Kind> kind) {
  post([this, kind] { snapshot_maker_.set_traces(kind); });
}

std::shared_ptr<const SandboxSnapshot> SandboxThread::snapshot() const {
  const std::lock_guard lock(mutex_);
  return published_;
}

std::optional<Task::Status> SandboxThread::progress() const {
  if (auto status = task_.status()) return status;
  const std::lock_guard lock(mutex_);
  if (!goal_ || goal_->age.seconds() < kSecondsBeforeProgress) return std::nullopt;
  const Generation reached = std::max(published_->generation, goal_->from);
  return Task::Status{going_to(goal_->to), static_cast<double>(reached - goal_->from) /
                                               static_cast<double>(goal_->to - goal_->from)};
}

void SandboxThread::set_goal(std::optional<Goal> goal) {
  const std::lock_guard lock(mutex_);
  goal_ = goal;
}

std::optional<double> SandboxThread::tick() {
  if (!timeline_) return std::nullopt;
  const Playback playback = playback_;
  double wait = 0;
  try {
    constexpr double kSecondsBetweenSaves = 2;
    keep(keeper_ && keeper_->seconds_since_save() > kSecondsBetweenSaves);
    if (goal_) {
      pursue_goal();
    } else if (snapshot_maker_.trace(*timeline_)) {
      publish(false);
    } else if (playback != Playback::Paused) {
      wait = move(playback);
    } else if (!publish(true)) {
      keep(true);
      return std::nullopt;
    }
  } catch (const std::exception&) {
    playback_ = Playback::Paused;
    set_goal(std::nullopt);
    throw;
  }
  return wait;
}

void SandboxThread::pursue_goal() {
  if (timeline_->approach(goal_->to)) set_goal(std::nullopt);
  snapshot_maker_.note_change();
  while (publish(false)) continue;
}

double SandboxThread::stride() {
  constexpr double kFramesToDouble = 12;
  constexpr int kLongestLogStep = 56;
  const Stopwatch frame;
  const int log_step = speed_level_ == Preferences::kHyperspeed
                           ? std::min(static_cast<int>(log_step_), kLongestLogStep)
                           : Preferences::kLogSteps[speed_level_ - Preferences::kFullSpeed - 1];
  // To a multiple of the step, so that a step which takes many calls keeps its end.
  const bool is_there = timeline_->approach(
      Generation(((timeline_->generation().number() >> log_step) + 1) << log_step));
  if (is_there) log_step_ += 1 / kFramesToDouble;
  if (timeline_->generation() >= Timeline::kLastGeneration) playback_ = Playback::Paused;
  snapshot_maker_.note_change();
  while (publish(false)) continue;
  return is_there ? Pacer::kFrameSeconds - frame.seconds() : 0;
}

double SandboxThread::move(Playback playback) {
  const bool is_unlimited =
      playback == Playback::Forward && speed_level_ >= Preferences::kFullSpeed;
  const bool leaps = timeline_->board().leaps();
  if (is_unlimited && leaps && speed_level_ > Preferences::kFullSpeed) return stride();
  const std::uint64_t due = !is_unlimited ? pacer_.take_due()
                            : leaps       ? kFullSpeedStep
                                          : Timeline::kLastGeneration.number();
  const Generation here = timeline_->generation();
  if (playback == Playback::Forward) {
    timeline_->approach(here + due);
  } else {
    seek(here - due);
    if (timeline_->generation() == timeline_->first()) {
      playback_.compare_exchange_strong(playback, Playback::Paused);
    }
  }
  if (due > 0) snapshot_maker_.note_change();
  // With time to spare, every generation is shown.
  const bool keeps_up = !is_unlimited && pacer_.seconds_to_next() > 0;
  if (publish(keeps_up)) publish(keeps_up && pacer_.seconds_to_next() > Pacer::kFrameSeconds);
  return is_unlimited ? 0 : pacer_.seconds_to_next();
}

bool SandboxThread::publish(bool at_rest) {
  if (!snapshot_maker_.refresh(*timeline_, at_rest)) return false;
  snapshot_maker_.snapshot.tabs = tabs_.labels(snapshot_maker_.snapshot.label());
  auto copy = std::make_shared<const SandboxSnapshot>(snapshot_maker_.snapshot);
  std::unique_lock lock(mutex_);
  published_.swap(copy);
  lock.unlock();
  inbox_.wake();
  return true;
}

}  // namespace golad::viewer
