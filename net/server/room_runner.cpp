#include "net/server/room_runner.h"

#include <set>

#include <utility>
#include "core/platform/stopwatch.h"
#include "net/server/opening.h"

namespace golad::net {
namespace {

/// Work goes on for long enough that a client whose connection has dropped can be back.
constexpr double kSecondsOfUnattendedWork = 4;
/// A large game is not unloaded with less than this on its running clock, since there might be no
/// memory for it when its player comes back.
constexpr double kSecondsOfUrgentClock = 3600;

}  // namespace

RoomRunner::RoomRunner(std::string id, const Services& services, std::unique_ptr<Room> room)
    : id_(std::move(id)), services_(services), room_(std::move(room)) {}

std::shared_ptr<RoomRunner> RoomRunner::attend() {
  ++attendees_;
  return {this, [self = shared_from_this()](RoomRunner* runner) {
            --runner->attendees_;
            runner->attended_at_ = steady_seconds();
          }};
}

void RoomRunner::add(Job job) {
  // A caller's first job passes the second jobs of others, so that watchers cannot hold up a turn.
  // An alarm passes nothing, since a turn that came in time may still be waiting.
  auto place = queue_.end();
  const auto is_callers = [&](const Job& one) { return one.caller.address == job.caller.address; };
  if (job.kind != Job::Kind::Alarm && std::ranges::none_of(queue_, is_callers)) {
    std::set<std::string_view> seen;
    place = std::ranges::find_if(
        queue_, [&](const Job& one) { return !seen.insert(one.caller.address).second; });
  }
  queue_.insert(place, std::move(job));
  if (!job_) begin_next_job();
}

bool RoomRunner::drop_requests_of(ConnectionId connection) {
  // A connection has one request under way at most.
  const auto job = std::ranges::find(queue_, connection, &Job::connection);
  if (job == queue_.end() || job->kind == Job::Kind::Event) return false;
  const bool is_entry = job->kind == Job::Kind::Entry;
  queue_.erase(job);
  return is_entry;
}

void RoomRunner::restart_clock(double now) {
  alarm_ = now + services_.seconds_to_come_back;
  clock_ = {alarm_, *alarm_};
}

bool RoomRunner::watch_alarm(double now) {
  if (!alarm_ || now < *alarm_) return false;
  const auto is_alarm = [](const Job& job) { return job.kind == Job::Kind::Alarm; };
  if ((job_ && is_alarm(*job_)) || std::ranges::any_of(queue_, is_alarm)) return false;
  add({Job::Kind::Alarm, {}, [now](Room& room) { return room.ring_alarm(now); }});
  return true;
}

void RoomRunner::stop_unattended_work(double now) {
  if (attendees_ == 0 && now - attended_at_ > kSecondsOfUnattendedWork &&
      !(job_ && job_->kind == Job::Kind::Alarm))
    stop_work();
}

void RoomRunner::stop_work() {
  stop_job_.request_stop();
  if (ai_jobs_ > 0) std::exchange(stop_ai_, {}).request_stop();
}

std::shared_ptr<Room> RoomRunner::take_idle_room(double now, double seconds) {
  if (!room_ || attendees_ > 0 || job_ || ai_jobs_ > 0 || now - last_job_at_ < seconds)
    return nullptr;
  const bool holds_seat =
      std::ranges::any_of(attendance_.seats_held_until, [&](double until) { return until > now; });
  const bool is_urgent =
      alarm_ && *alarm_ - now < kSecondsOfUrgentClock && !GameMemory::is_small(room_->bytes());
  return holds_seat || is_urgent ? nullptr : std::exchange(room_, nullptr);
}

void RoomRunner::begin_next_job() {
  const auto can_run = [&](const Job& job) {
    return room_ || job.kind == Job::Kind::Entry || job.kind == Job::Kind::Alarm;
  };
  while (!queue_.empty() && !can_run(queue_.front())) queue_.pop_front();
  if (queue_.empty()) return;
  job_ = std::move(queue_.front());
  queue_.pop_front();
  stop_job_ = {};
  room_ ? run_job() : load();
}

void RoomRunner::load() {
  const auto stored = std::make_shared<std::optional<StoredGame>>();
  const auto room = std::make_shared<std::unique_ptr<Room>>();
  const auto self = shared_from_this();
  const auto open = [=, memory = services_.memory, caller = job_->caller, times = clock_] {
    if (!*stored) throw Refusal(code::kUnknownGame, "there is no such game on this server");
    *room = open_room(**stored, memory, steady_seconds, caller, times);
  };
  const auto go_on = [=](const std::exception_ptr& error) {
    if (error) return self->fail(error);
    self->room_ = std::move(*room);
    // So costly a start is not thrown away for a stop that came too late.
    self->stop_job_ = {};
    self->run_job();
  };
  services_.store.add(
      job_->caller, [stored, id = id_](Store& store) { *stored = store.visit(id); },
      [=](const std::exception_ptr& error) {
        if (error) return self->fail(error);
        self->services_.run_with_memory(self->job_->caller, open, go_on,
                                        self->stop_job_.get_token());
      });
}

void RoomRunner::run_job() {
  const auto effects = std::make_shared<Effects>();
  services_.pools.run(
      WorkerPools::Pool::Quick, job_->caller,
      [effects, room = room_, work = std::move(job_->work)] { *effects = work(*room); },
      [effects, self = shared_from_this()](const std::exception_ptr& error) {
        if (!error) return self->store(effects);
        is_error<Refusal>(error) ? self->end_job(error) : self->fail(error);
      },
      stop_job_.get_token());
}

void RoomRunner::store(const std::shared_ptr<Effects>& effects) {
  if (effects->changes.empty()) return take_effects(*effects);
  services_.store.add(
      job_->caller,
      [effects](Store& store) {
        for (const auto& change : effects->changes) change(store);
      },
      [effects, self = shared_from_this()](const std::exception_ptr& error) {
        self->services_.health.note_commit(error != nullptr, steady_seconds());
        error ? self->fail(error) : self->take_effects(*effects);
      });
}

void RoomRunner::take_effects(Effects& effects) {
  alarm_ = effects.alarm;
  clock_ = effects.clock;
  attendance_ = std::move(effects.attendance);
  if (effects.question) ask_ai(std::move(*effects.question), job_->caller);
  services_.deliver(effects);
  end_job(nullptr);
}

void RoomRunner::end_job(const std::exception_ptr& error) {
  last_job_at_ = steady_seconds();
  const Done done = std::move(job_->done);
  job_.reset();
  begin_next_job();
  done(error);
}

void RoomRunner::ask_ai(Effects::AiQuestion question, const Caller& caller) {
  const auto answer = std::make_shared<std::pair<Turn, double>>();
  const std::int64_t revision = question.revision;
  const std::stop_token stop = stop_ai_.get_token();
  question.request.context = WorkContext().stopped_by(stop);
  ++ai_jobs_;
  services_.pools.run(
      WorkerPools::Pool::Thinking, caller,
      [answer, question = std::move(question)] {
        const Stopwatch watch;
        answer->first = ai::think(question.situation, question.request).turn;
        answer->second = watch.seconds();
      },
      [=, self = shared_from_this()](const std::exception_ptr& error) {
        --self->ai_jobs_;
        const bool was_stopped = stop.stop_requested();
        self->add({Job::Kind::Event, caller, [=](Room& room) {
                     if (was_stopped) return room.drop_question();
                     if (error) std::rethrow_exception(error);
                     return room.play_for_ai(revision, answer->first, answer->second);
                   }});
      },
      stop);
}

void RoomRunner::fail(const std::exception_ptr& error) {
  const bool had_room = room_ != nullptr;
  stop_work();
  attendance_ = {};
  // Freeing a huge board takes a while.
  if (had_room) {
    services_.pools.run(
        WorkerPools::Pool::Heavy, job_->caller, [room = std::move(room_)] {},
        [](const std::exception_ptr&) {});
  }
  // Nobody was here, and whoever has come since has the room opened anew.
  if (is_error<Interrupted>(error)) return end_job(error);

  // A game that is damaged, gone or too large cannot be opened for its alarm either.
  const bool is_refused = is_error<Refusal>(error);
  if (is_error<DamagedGame>(error) || (is_refused && !is_error<MemoryFull>(error))) alarm_.reset();
  // One caller's lack of memory need not be the next one's.
  if (is_refused && job_->kind == Job::Kind::Entry) return end_job(error);
  // Nobody's clock pays for the server's fault.
  if (alarm_) restart_clock(steady_seconds());
  queue_.push_front(*std::exchange(job_, std::nullopt));
  for (const Job& job : std::exchange(queue_, {})) job.done(error);
  services_.disconnect_all(*this, error);
}

}  // namespace golad::net
