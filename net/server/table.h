#pragma once

#include <deque>

#include "net/server/room.h"
#include "net/server/staff.h"

namespace golad::net {

/// A game as the server's thread sees it: a room, which is opened from the store when it is first
/// needed, and a queue of jobs for it. One job at a time goes to a crew, its changes go to disk,
/// and only then do its letters go out and the next job begins.
class Table : public std::enable_shared_from_this<Table> {
 public:
  /// What a table needs of the hall that it stands in.
  struct Surroundings {
    Staff& staff;
    Budget memory;
    std::function<void(const Effects&)> deliver;
    /// The room may be ahead of the disk, so the table must go and its guests come again.
    std::function<void(Table&, const std::exception_ptr&)> collapse;
  };

  struct Job {
    std::function<Effects(Room&)> work;
    /// Even in a light room.
    bool is_heavy = false;
    Staff::Done done = [](const std::exception_ptr&) {};
  };

  Table(std::string id, const Surroundings& around, std::unique_ptr<Room> room = nullptr);

  [[nodiscard]] const std::string& id() const { return id_; }
  void add(Job job);
  void watch_alarm(double now);
  /// How long nothing has happened or is about to. It can then leave memory.
  [[nodiscard]] double seconds_at_rest(double now) const;

 private:
  void begin_job();
  void load();
  void store(const std::shared_ptr<Effects>& effects);
  void finish_job(Effects& effects);
  void ask_ai(Effects::Question question);
  void fail(const std::exception_ptr& error);

  std::string id_;
  const Surroundings& around_;
  /// Only the first job touches it.
  std::shared_ptr<Room> room_;
  std::deque<Job> jobs_;
  std::optional<double> alarm_;
  int thoughts_ = 0;
  bool has_failed_ = false;
  double last_job_at_ = steady_seconds();
};

/// Whether a request was only turned down, and all is well.
[[nodiscard]] bool is_refusal(const std::exception_ptr& error);

}  // namespace golad::net
