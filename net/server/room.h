#pragma once

#include <deque>
#include <map>

#include "core/ai/ai.h"
#include "core/game/record.h"
#include "core/game/umpire.h"
#include "net/server/limits.h"
#include "net/server/store.h"

namespace golad::net {

/// A connection, by number.
using Guest = std::uint64_t;
using Text = std::shared_ptr<const std::string>;

[[nodiscard]] inline Text text_of(const Reply& reply) {
  return std::make_shared<const std::string>(write_reply(reply));
}

/// What is to follow from something that happened in a room.
struct Effects {
  struct Question {
    std::int64_t revision = 0;
    ai::Situation situation;
    ai::Request request;
  };

  /// These must be on disk before any letter goes out.
  std::vector<std::function<void(Store&)>> changes;
  std::vector<std::pair<Guest, Text>> letters;
  /// When the running clock runs out.
  std::optional<double> alarm;
  /// For the AI.
  std::optional<Question> question;
  bool adds_game = false;
};

/// One game and those who are at it: all the rules of playing over a network, with no I/O and no
/// thread. After a `Refusal` it is as it was. After any other exception it must be opened anew.
class Room {
 public:
  /// Replays the game, whose start `settings` are. Stepping is given up on `stop`.
  Room(StoredGame stored, const Settings& settings, Lease memory, ReadClock clock,
       const std::stop_token& stop);
  Room(const Room&) = delete;
  Room& operator=(const Room&) = delete;

  /// `arrival` is by the room's clock. Any request but for hello, create and list.
  [[nodiscard]] Effects receive(Guest guest, const Request& request, double arrival);
  [[nodiscard]] Effects leave(Guest guest);
  [[nodiscard]] Effects ring_alarm(double now);
  /// Nothing comes of it if the game has moved on.
  [[nodiscard]] Effects play_for_ai(std::int64_t revision, Turn turn, double seconds);

  [[nodiscard]] const Progression& progression() const { return progression_; }
  /// Whether a turn takes long enough to keep other games waiting.
  [[nodiscard]] bool is_heavy() const;

 private:
  struct Seat : StoredSeat {
    /// For remarks and offers.
    Allowance talk{20, 1};
  };

  void join(Guest guest, const Join& request);
  void sit(Guest guest);
  void show_cells(Guest guest);
  void take_turn(int seat, const Play& request);
  void resign(int seat);
  void say(int seat, const Say& request);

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

  /// Throws `Refusal` if it is illegal.
  void play(const Turn& turn);
  [[nodiscard]] bool has_room_for(std::size_t turn_bytes) const;
  void note_turn(std::int64_t revision, std::size_t bytes);
  /// After the turns have changed, which began at `started`.
  void begin_turn(double started);
  void watch_clock();
  void spend_talk(int seat);
  [[nodiscard]] int connections_to(std::optional<int> seat) const;
  [[nodiscard]] State state() const;
  void save_progression();
  void save_seat(int seat);
  void tell(Guest guest, const Reply& reply);
  void tell_all(const Reply& reply);
  [[nodiscard]] Effects take_effects();

  const std::string id_;
  const std::string summary_;
  const bool hints_;
  Progression progression_;
  std::vector<Seat> seats_;
  std::deque<Said> chat_;
  /// Each with their seat, unless they watch.
  std::map<Guest, std::optional<int>> guests_;

  Lease memory_;
  Game game_;
  /// The revision that each turn was made on, and the bytes of text up to its end.
  std::vector<std::pair<std::int64_t, std::size_t>> turn_marks_;
  std::optional<std::int64_t> asked_ai_on_;

  ReadClock clock_;
  /// The umpire's time. It never goes back, and after a turn it is ahead of the clock by as long as
  /// the players should take to step their own boards.
  double now_;
  Umpire umpire_{[this] { return now_; }};

  Effects effects_;
};

/// The room's record as text, without its turns. Throws `Refusal` if no client could send as much.
[[nodiscard]] std::string start_text(const Settings& settings);

}  // namespace golad::net
