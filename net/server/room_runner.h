#pragma once

#include <deque>

#include "net/server/game_memory.h"
#include "net/server/health_check.h"
#include "net/server/room.h"
#include "net/server/store_queue.h"

namespace golad::net {

/// Runs the jobs of one game's room, which it opens from the store whenever it is needed, and keeps
/// its alarm. One job at a time goes to the pools, its changes go to disk, and only then do its
/// messages go out and the next job begins. It lives on the server's thread.
class RoomRunner : public std::enable_shared_from_this<RoomRunner> {
 public:
  /// What the registry does for all runners.
  struct Services {
    WorkerPools& pools;
    StoreQueue& store;
    GameMemory memory;
    double seconds_to_come_back = 0;
    /// Runs work that reserves memory, once more if unloading idle games may help it.
    std::function<void(const Caller&, Work, Done, std::stop_token)> run_with_memory;
    HealthCheck& health;
    std::function<void(const Effects&)> deliver;
    /// The room may be ahead of the disk, so it has been dropped, and its clients must join again.
    std::function<void(RoomRunner&, const std::exception_ptr&)> disconnect_all;
  };

  struct Job {
    enum class Kind : std::uint8_t {
      /// A join or a sit, which opens the room if need be.
      Entry,
      /// A job that is dropped if its connection ends first.
      Request,
      /// A job that is dropped only if the room is not open.
      Event,
      /// A job that opens the room, and goes on though nobody is there.
      Alarm
    };

    Kind kind = Kind::Event;
    Caller caller;
    std::function<Effects(Room&)> work;
    std::optional<ConnectionId> connection{};
    Done done = [](const std::exception_ptr&) {};
  };

  RoomRunner(std::string id, const Services& services, std::unique_ptr<Room> room = nullptr);

  [[nodiscard]] const std::string& id() const { return id_; }
  [[nodiscard]] bool has_room() const { return room_ != nullptr; }
  [[nodiscard]] const Attendance& attendance() const { return attendance_; }

  /// Gives this runner. Somebody counts as being here for as long as they keep that pointer.
  [[nodiscard]] std::shared_ptr<RoomRunner> attend();
  void add(Job job);
  /// Drops the waiting request of a connection that has ended. Says whether that was its entry.
  bool drop_requests_of(ConnectionId connection);
  /// Gives the player to move their turn anew, and a while to come back.
  void restart_clock(double now);
  /// Adds the alarm's job if that is due, and says whether it did.
  bool watch_alarm(double now);
  /// Stops work once nobody has been here for a few seconds. It is called once a second.
  void stop_unattended_work(double now);
  void stop_work();

  /// Gives up the room, if nobody is here, and nothing has happened for that long or is about to.
  [[nodiscard]] std::shared_ptr<Room> take_idle_room(double now, double seconds);
  /// Whether the runner knows nothing that the store does not.
  [[nodiscard]] bool is_blank() const { return !room_ && !job_ && !alarm_ && attendees_ == 0; }

 private:
  void begin_next_job();
  void load();
  void run_job();
  void store(const std::shared_ptr<Effects>& effects);
  void take_effects(Effects& effects);
  void end_job(const std::exception_ptr& error);
  void ask_ai(Effects::AiQuestion question, const Caller& caller);
  void fail(const std::exception_ptr& error);

  std::string id_;
  const Services& services_;
  /// While there is a `job_`, only that touches the room.
  std::shared_ptr<Room> room_;
  std::optional<Job> job_;
  std::deque<Job> queue_;
  std::stop_source stop_job_{std::nostopstate};
  std::stop_source stop_ai_;
  int ai_jobs_ = 0;

  std::optional<double> alarm_;
  ClockTimes clock_;
  Attendance attendance_;
  double last_job_at_ = steady_seconds();
  int attendees_ = 0;
  double attended_at_ = last_job_at_;
};

}  // namespace golad::net
