#include "viewer/state/simulation.h"

#include <algorithm>
#include <utility>

#include "core/base/error.h"
#include "core/base/stopwatch.h"
#include "core/stepping/regions.h"

namespace golad::viewer {
namespace {

/// How long the thread steps before it draws, and looks for new wishes.
constexpr double kSliceSeconds = 0.04;
constexpr double kFramesPerSecond = 60;

}  // namespace

Simulation::Simulation(StartEngine start_engine, std::function<void()> notify)
    : start_engine_(std::move(start_engine)),
      notify_(std::move(notify)),
      pace_(kSliceSeconds, 1),
      thread_([this] { work(); }) {}

template <class Change>
void Simulation::wish(Change change) {
  const std::lock_guard lock(mutex_);
  change();
  wakeup_.notify_one();
}

Simulation::~Simulation() {
  wish([&] { quitting_ = true; });
  thread_.join();
}

void Simulation::open(std::string title, std::function<World()> make) {
  auto job = [this, title = std::move(title), make = std::move(make)] {
    World world = make();
    Snapshot next;
    next.board_number = current_.board_number + 1;
    next.title = title;
    next.size = world.board.size();
    next.colors = world.board.colors();
    next.automaton = world.automaton;
    next.generation = world.generation;
    engine_ = start_engine_(std::move(world.board), world.automaton);
    next.device = engine_.stepper->device();
    current_ = std::move(next);
    counted_ = false;
    pace_ = Pace(kSliceSeconds, 1);
    publish();
    if (!engine_.warnings.empty()) throw Failure(engine_.warnings.front());
  };
  wish([&] {
    steps_owed_ = 0;
    jobs_.emplace_back(std::move(job));
  });
}

void Simulation::step(std::uint64_t generations) {
  wish([&] { steps_owed_ += generations; });
}

void Simulation::set_running(bool running) {
  wish([&] {
    running_ = running;
    next_generation_ = Clock::now();
    if (!running) steps_owed_ = 0;
  });
}

void Simulation::set_speed(std::optional<double> speed) {
  wish([&] {
    speed_ = speed;
    next_generation_ = Clock::now();
  });
}

void Simulation::set_view(View view, const Palette& palette) {
  const std::lock_guard lock(mutex_);
  if (view == view_ && palette == palette_) return;
  view_ = view;
  palette_ = palette;
  stale_ = true;
  wakeup_.notify_one();
}

void Simulation::copy_world(std::function<void(World)> use) {
  wish([&] {
    jobs_.emplace_back([this, use = std::move(use)] {
      if (engine_.stepper)
        use({engine_.stepper->read(Rect::of(current_.size)), current_.automaton});
    });
  });
}

void Simulation::seek_live_bounds() {
  wish([&] {
    jobs_.emplace_back([this] {
      if (!engine_.stepper) return;
      const Rect live = find_live_bounds(*engine_.stepper, current_.size);
      wish([&] { live_bounds_ = live; });
    });
  });
}

bool Simulation::running() const {
  const std::lock_guard lock(mutex_);
  return running_;
}

bool Simulation::settled() const {
  const std::lock_guard lock(mutex_);
  return !busy_ && !stale_ && jobs_.empty() && steps_owed_ == 0 && !live_bounds_;
}

Snapshot Simulation::snapshot() const {
  const std::lock_guard lock(mutex_);
  return published_;
}

std::optional<Rect> Simulation::take_live_bounds() {
  const std::lock_guard lock(mutex_);
  return std::exchange(live_bounds_, std::nullopt);
}

std::exception_ptr Simulation::take_error() {
  const std::lock_guard lock(mutex_);
  return std::exchange(error_, nullptr);
}

void Simulation::work() {
  while (const std::function<void()> job = next_job()) {
    try {
      job();
    } catch (const std::exception&) {
      wish([&] { error_ = std::current_exception(); });
      set_running(false);
    }
    wish([&] { busy_ = false; });
    notify_();
  }
  // A device's resources are freed by the thread that made them.
  engine_ = {};
  current_ = {};
}

std::function<void()> Simulation::next_job() {
  std::unique_lock lock(mutex_);
  while (!quitting_) {
    if (std::function<void()> job = take_job()) {
      busy_ = true;
      return job;
    }
    if (running_ && engine_.stepper) {
      wakeup_.wait_until(lock, next_generation_);
    } else {
      wakeup_.wait(lock);
    }
  }
  return nullptr;
}

std::function<void()> Simulation::take_job() {
  if (!jobs_.empty()) {
    std::function<void()> job = std::move(jobs_.front());
    jobs_.pop_front();
    return job;
  }
  if (!engine_.stepper) return nullptr;
  const std::uint64_t generations = take_due_generations();
  if (generations == 0 && !stale_) return nullptr;
  return [this, generations] {
    if (generations > 0) advance(generations);
    publish();
  };
}

std::uint64_t Simulation::take_due_generations() {
  if (steps_owed_ > 0) {
    const std::uint64_t slice = std::min(steps_owed_, pace_.generations());
    steps_owed_ -= slice;
    return slice;
  }
  const Clock::time_point now = Clock::now();
  if (!running_ || now < next_generation_) return 0;
  if (!speed_) return pace_.generations();
  const double late = std::chrono::duration<double>(now - next_generation_).count();
  const auto due = static_cast<std::uint64_t>(1 + *speed_ * (late + 1 / kFramesPerSecond));
  const std::uint64_t slice = std::min(due, pace_.generations());
  // A board that cannot keep up runs up no debt.
  next_generation_ = std::max(next_generation_, now - std::chrono::milliseconds(100)) +
                     std::chrono::round<Clock::duration>(
                         std::chrono::duration<double>(static_cast<double>(slice) / *speed_));
  return slice;
}

void Simulation::advance(std::uint64_t generations) {
  const Stopwatch watch;
  engine_.stepper->advance(generations);
  pace_.record(generations, watch.seconds());
  current_.generation += generations;
  counted_ = false;
}

void Simulation::publish() {
  View view;
  Palette palette;
  wish([&] {
    palette = palette_;
    view = view_;
    stale_ = false;
  });
  // The view may still be the one that the window chose for the board before.
  view.region = intersection(view.region, Rect::of(current_.size));
  current_.frame = draw_frame(*engine_.stepper, view, palette);
  if (!std::exchange(counted_, true)) current_.population = engine_.stepper->population();
  wish([&] { published_ = current_; });
}

}  // namespace golad::viewer
