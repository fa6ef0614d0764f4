#include "net/server/table.h"

#include "core/platform/stopwatch.h"
#include "net/server/opening.h"

namespace golad::net {

bool is_refusal(const std::exception_ptr& error) {
  try {
    std::rethrow_exception(error);
  } catch (const std::exception& caught) {
    return dynamic_cast<const Refusal*>(&caught) != nullptr;
  }
}

Table::Table(std::string id, const Surroundings& around, std::unique_ptr<Room> room)
    : id_(std::move(id)), around_(around), room_(std::move(room)) {}

void Table::add(Job job) {
  if (has_failed_) return;
  jobs_.push_back(std::move(job));
  if (jobs_.size() == 1) room_ ? begin_job() : load();
}

void Table::watch_alarm(double now) {
  // A turn that came in time and still waits in the queue goes first.
  if (!alarm_ || now < *alarm_ || !jobs_.empty()) return;
  add({[now](Room& room) { return room.ring_alarm(now); }});
}

double Table::seconds_at_rest(double now) const {
  return jobs_.empty() && !alarm_ && thoughts_ == 0 ? now - last_job_at_ : 0;
}

void Table::load() {
  const auto stored = std::make_shared<std::optional<StoredGame>>();
  const auto self = shared_from_this();
  const auto open = [self, stored, memory = around_.memory, stop = around_.staff.closing()] {
    self->room_ = open_room(std::move(**stored), memory, steady_seconds, stop);
  };
  around_.staff.file([stored, id = id_](Store& store) { *stored = store.visit(id); },
                     [=](const std::exception_ptr& error) {
                       if (error) return self->fail(error);
                       if (!*stored) {
                         return self->fail(std::make_exception_ptr(
                             Refusal(code::kUnknownGame, "there is no such game on this server")));
                       }
                       self->around_.staff.run(Staff::Crew::Heavy, open,
                                               [self](const std::exception_ptr& fault) {
                                                 fault ? self->fail(fault) : self->begin_job();
                                               });
                     });
}

void Table::begin_job() {
  if (jobs_.empty()) return;
  const auto effects = std::make_shared<Effects>();
  Job& job = jobs_.front();
  around_.staff.run(
      job.is_heavy || room_->is_heavy() ? Staff::Crew::Heavy : Staff::Crew::Quick,
      [effects, room = room_, work = std::move(job.work)] { *effects = work(*room); },
      [effects, self = shared_from_this()](const std::exception_ptr& error) {
        if (!error) return self->store(effects);
        if (!is_refusal(error)) return self->fail(error);
        const Staff::Done done = std::move(self->jobs_.front().done);
        self->jobs_.pop_front();
        self->begin_job();
        done(error);
      });
}

void Table::store(const std::shared_ptr<Effects>& effects) {
  if (effects->changes.empty()) return finish_job(*effects);
  around_.staff.file(
      [effects](Store& store) {
        for (const auto& change : effects->changes) change(store);
      },
      [effects, self = shared_from_this()](const std::exception_ptr& error) {
        error ? self->fail(error) : self->finish_job(*effects);
      });
}

void Table::finish_job(Effects& effects) {
  alarm_ = effects.alarm;
  last_job_at_ = steady_seconds();
  if (effects.question) ask_ai(std::move(*effects.question));
  around_.deliver(effects);
  const Staff::Done done = std::move(jobs_.front().done);
  jobs_.pop_front();
  begin_job();
  done(nullptr);
}

void Table::ask_ai(Effects::Question question) {
  const auto answer = std::make_shared<std::pair<Turn, double>>();
  const std::int64_t revision = question.revision;
  question.request.stop = around_.staff.closing();
  ++thoughts_;
  around_.staff.run(
      Staff::Crew::Thinkers,
      [answer, question = std::move(question)] {
        const Stopwatch watch;
        answer->first = ai::think(question.situation, question.request).turn;
        answer->second = watch.seconds();
      },
      [answer, revision, self = shared_from_this()](const std::exception_ptr& error) {
        --self->thoughts_;
        self->add({[=](Room& room) {
          if (error) std::rethrow_exception(error);
          return room.play_for_ai(revision, answer->first, answer->second);
        }});
      });
}

void Table::fail(const std::exception_ptr& error) {
  has_failed_ = true;
  const std::deque<Job> jobs = std::exchange(jobs_, {});
  for (const Job& job : jobs) job.done(error);
  around_.collapse(*this, error);
}

}  // namespace golad::net
