#pragma once

#include <deque>
#include <map>

#include "core/ai/ai.h"
#include "core/game/record.h"
#include "core/game/umpire.h"
#include "net/server/budget.h"
#include "net/server/limits.h"
#include "net/server/store.h"

namespace golad::net {

using ConnectionId = std::uint64_t;
using Text = std::shared_ptr<const std::string>;

[[nodiscard]] inline Text text_of(const Reply& reply) {
  return std::make_shared<const std::string>(write_reply(reply));
}

/// What is needed, beside the store, to open a room with its clock as it was.
struct ClockTimes {
  /// When the clock of the player to move began to run, or will. Without it, the turn begins anew.
  std::optional<double> runs_from{};
  /// Until then, no clock runs for a player who is away.
  double waits_until = 0;
};

/// What the list of open games shows of a room, beside what is stored.
struct Attendance {
  bool is_host_here = false;
  /// For each open seat that has been given out, when it is to be had again.
  std::vector<double> seats_held_until;
};

/// What is to follow from something that happened in a room.
struct Effects {
  struct AiQuestion {
    std::int64_t revision = 0;
    ai::Situation situation;
    ai::ThinkRequest request;
  };

  /// The changes must be on disk before any message goes out.
  std::vector<std::function<void(Store&)>> changes;
  std::vector<std::pair<ConnectionId, Text>> messages;
  /// When the running clock runs out.
  std::optional<double> alarm;
  ClockTimes clock;
  Attendance attendance;
  std::optional<AiQuestion> question;
  bool adds_game = false;
};

/// One game and those who are connected to it: all the rules of playing over a network, with no I/O
/// and no thread. After a `Refusal` it is as it was. After any other exception it must be opened
/// anew. Each call first tells `expect_work` its cost, and long ones call `FairPool::share_time`.
class Room {
 public:
  /// Replays the game, whose start `settings` are.
  Room(StoredGame stored, const Settings& settings, std::unique_ptr<Lease> memory, ReadClock clock,
       const ClockTimes& times = {});
  Room& operator=(Room&&) = delete;

  /// `arrival` is by the room's clock. A room takes any request but hello, create and list.
  [[nodiscard]] Effects receive(ConnectionId connection, const Request& request, double arrival);
  [[nodiscard]] Effects leave(ConnectionId connection);
  [[nodiscard]] Effects ring_alarm(double now);
  /// The turn is ignored if the game has moved on from `revision`.
  [[nodiscard]] Effects play_for_ai(std::int64_t revision, Turn turn, double seconds);
  /// The AI will not answer, and so is asked again once somebody is here.
  [[nodiscard]] Effects drop_question();

  [[nodiscard]] const Progression& progression() const { return progression_; }
  [[nodiscard]] std::int64_t bytes() const { return memory_->bytes(); }

 private:
  struct Seat : StoredSeat {
    /// The limit on this seat's remarks and offers.
    Allowance talk{20, 1};
    /// An open seat is kept until then for whoever has asked for it.
    double held_until = 0;
  };

  void show_cells(ConnectionId connection);
  void take_turn(int seat, const Play& request);
  void resign(int seat);
  void say(int seat, const Say& request);

  // In seating.cpp.
  void join(ConnectionId connection, const Join& request);
  void sit(ConnectionId connection);
  void free_seat(int seat, const FreeSeat& request);
  /// Why the host cannot free the seat now, or null.
  [[nodiscard]] const char* obstacle_to_freeing(int seat) const;
  [[nodiscard]] int connections_to(std::optional<int> seat) const;
  [[nodiscard]] Attendance attendance() const;

  // In timekeeping.cpp.
  /// Call this after the turns have changed. The work on them began at `started`.
  void begin_turn(double started);
  /// Call this after anything that may start or stop the clock.
  void watch_clock();
  /// The seats of the people who still play.
  [[nodiscard]] std::vector<int> people() const;
  [[nodiscard]] std::optional<std::string_view> why_clock_is_held() const;

  // In offers.cpp.
  void offer(int seat, Proposal what);
  void answer(int seat, const Answer& request);
  void check_offer(int seat, Proposal what) const;
  [[nodiscard]] bool has_a_say(int seat, Proposal what) const;
  void agree(int seat);
  /// How many turns are left if that player's last one is taken back.
  [[nodiscard]] std::optional<std::size_t> turns_before_last_of(int seat) const;
  void undo(std::size_t turns);
  void begin_rematch();

  /// Throws `Refusal` if the turn is illegal.
  void play(const Turn& turn);
  /// Whether the game has as many turns as a server takes. It can then only be ended or taken back.
  [[nodiscard]] bool is_full() const;
  [[nodiscard]] std::size_t turn_bytes() const;
  [[nodiscard]] std::int64_t bytes_needed() const;
  void note_turn(std::int64_t revision, std::size_t bytes);
  [[nodiscard]] double cost_of(const Request& request) const;
  /// The cost of the copy of the board that the AI may need.
  [[nodiscard]] double cost_of_question() const;
  void spend_talk(int seat);
  [[nodiscard]] State state() const;
  /// Has the store make `change`, one of its functions, to this game, with copies of `values`.
  void save(auto change, const auto&... values) {
    effects_.changes.emplace_back([=, id = id_](Store& store) { (store.*change)(id, values...); });
  }
  void save_progression() { save(&Store::set_progression, progression_); }
  void save_seat(int seat) { save(&Store::set_seat, seat, seats_[seat]); }
  void tell(ConnectionId connection, const Reply& reply);
  void tell_all(const Reply& reply);
  [[nodiscard]] Effects take_effects();

  const std::string id_;
  const std::string summary_;
  const bool hints_;
  const std::optional<int> host_;
  const std::size_t start_bytes_;
  Progression progression_;
  std::vector<Seat> seats_;
  std::deque<Said> chat_;
  /// Each connection's seat, or nothing for a watcher.
  std::map<ConnectionId, std::optional<int>> connections_;

  std::unique_ptr<Lease> memory_;
  Game game_;
  /// The revision that each turn was made on, and the bytes of text up to its end.
  std::vector<std::pair<std::int64_t, std::size_t>> turn_marks_;
  std::optional<std::int64_t> asked_ai_on_;

  ReadClock clock_;
  /// The moment that is being judged: for a turn, its arrival.
  double now_;
  /// When the players should have stepped their own boards through the last turn.
  double stepped_at_ = 0;
  ClockTimes times_;
  /// The umpire's time is the seconds for which the clock of this turn has run.
  Umpire umpire_{[this] { return std::max(now_ - times_.runs_from.value_or(now_), 0.0); }};

  Effects effects_;
};

/// The room's record as text, without its turns. Throws `Refusal` if no client could send as much.
[[nodiscard]] std::string start_text(const Settings& settings);

}  // namespace golad::net
