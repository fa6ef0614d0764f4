#include "net/server/room.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/io/text.h"
#include "core/stepping/pace.h"
#include "net/protocol/link.h"
#include "net/server/secrets.h"

namespace golad::net {
namespace {

/// Cells times generations that take about a millisecond on any backend.
constexpr double kLightWork = 1 << 22;
constexpr double kMostCellsShown = 1024 * 1024;
/// Undo is rare, so it may replay many turns.
constexpr double kKeyframeBytes = 32 << 10;
constexpr std::int64_t kBytesForTurn = 512;
/// "kill 1,1 + " becomes an `Action`.
constexpr std::int64_t kBytesForTurnsLetter = 8;

double work_of(const Settings& settings) {
  return settings.size.cells() *
         static_cast<double>(settings.generations_per_turn + settings.final_generations);
}

void advance_until(const std::stop_token& stop, Stepper& stepper, std::uint64_t generations) {
  for (Pace pace(0.1, 1); generations > 0;) {
    if (stop.stop_requested()) throw Failure("the server is closing");
    generations -= pace.take_slice(stepper.generations_per_pass(), generations,
                                   [&](std::uint64_t slice) { stepper.advance(slice); })
                       .generations;
  }
}

Turn turn_in(std::string_view text) {
  try {
    return parse_turn(text);
  } catch (const BadInput& error) {
    throw Refusal(code::kIllegal, error.what());
  }
}

std::string checksum_text(const Game& game) {
  return fmt::format("{:016x}", game.standing().checksum);
}

}  // namespace

std::string start_text(const Settings& settings) {
  std::string text;
  write_record({settings, {}, {}, {}, {}}, [&](std::string_view part) {
    if (text.append(part).size() > kLongestRequest)
      throw Refusal(code::kLimit, "the start may be " + format_bytes(kLongestRequest) + " at most");
  });
  return text;
}

Room::Room(StoredGame stored, const Settings& settings, Lease memory, ReadClock clock,
           const std::stop_token& stop)
    : id_(std::move(stored.id)),
      summary_(std::move(stored.summary)),
      hints_(stored.hints),
      progression_(std::move(stored.progression)),
      chat_(stored.chat.begin(), stored.chat.end()),
      memory_(std::move(memory)),
      game_(settings, cpu_loader(work_of(settings) > kLightWork ? 0 : 1)),
      clock_(std::move(clock)),
      now_(clock_()) {
  for (StoredSeat& seat : stored.seats) seats_.push_back({std::move(seat)});
  if (std::ssize(seats_) != settings.players) throw BadInput("its seats are not its players'");
  game_.limit_keyframes(kKeyframeBytes);
  if (is_heavy()) {
    game_.step_with([this, stop](std::int64_t generations) {
      advance_until(stop, game_.position().stepper(), generations);
    });
  }
  for (const StoredTurn& row : stored.turns) {
    Turn turn = parse_turn(row.text);
    turn.milliseconds = row.milliseconds;
    play_or_refuse(game_, turn);
    note_turn(row.revision, row.text.size());
  }
  if (!progression_.checksum.empty() && progression_.checksum != checksum_text(game_))
    throw BadInput("damaged: its turns do not lead to its last board");
  begin_turn(clock_());
}

bool Room::is_heavy() const { return work_of(game_.settings()) > kLightWork; }

Effects Room::receive(Guest guest, const Request& request, double arrival) {
  now_ = std::max(now_, arrival);
  const auto known = guests_.find(guest);
  if (const auto* joining = std::get_if<Join>(&request)) {
    join(guest, *joining);
  } else if (std::holds_alternative<Sit>(request)) {
    sit(guest);
  } else if (std::holds_alternative<AskBoard>(request)) {
    show_cells(guest);
  } else if (known == guests_.end() || !known->second) {
    throw Refusal(code::kForbidden, "this link is for watching");
  } else {
    const int seat = *known->second;
    if (const auto* it = std::get_if<Play>(&request)) take_turn(seat, *it);
    if (const auto* it = std::get_if<Offer>(&request)) offer(seat, it->what);
    if (const auto* it = std::get_if<Answer>(&request)) answer(seat, *it);
    if (const auto* it = std::get_if<Say>(&request)) say(seat, *it);
    if (std::holds_alternative<Resign>(request)) resign(seat);
    tell(guest, Accepted{std::string(type_of(request))});
  }
  return take_effects();
}

Effects Room::leave(Guest guest) {
  now_ = std::max(now_, clock_());
  if (guests_.erase(guest) > 0) tell_all(Changed{state()});
  return take_effects();
}

Effects Room::ring_alarm(double now) {
  now_ = std::max(now_, now);
  if (const std::optional timeout = umpire_.call_time()) play(*timeout);
  return take_effects();
}

Effects Room::play_for_ai(std::int64_t revision, Turn turn, double seconds) {
  if (revision == progression_.revision && has_room_for(to_string(turn).size())) {
    // It is not the AI's fault if the server is busy.
    turn.milliseconds = std::min(static_cast<std::int64_t>(1000 * seconds),
                                 umpire_.milliseconds_left(game_.standing().mover));
    play(turn);
  }
  return take_effects();
}

void Room::join(Guest guest, const Join& request) {
  check_length("a name", request.name, kLongestName);
  std::optional<int> seat;
  if (!request.secret.empty()) {
    const auto found = std::ranges::find(seats_, digest_of(request.secret), &Seat::digest);
    if (found == seats_.end())
      throw Refusal(code::kForbidden, "that link holds no seat in this game");
    seat = static_cast<int>(found - seats_.begin());
  }
  if (connections_to(seat) >= (seat ? kMostConnectionsToSeat : kMostWatchers)) {
    throw Refusal(code::kUnavailable, seat ? "that seat is open in too many places"
                                           : "the game has as many watchers as it can take");
  }
  std::string record = to_string(record_of(game_));
  now_ = std::max(now_, clock_());
  if (seat && (!seats_[*seat].name || !request.name.empty())) {
    seats_[*seat].is_open = false;
    if (std::exchange(seats_[*seat].name, request.name) != request.name) save_seat(*seat);
    watch_clock();
  }
  const auto others = guests_;
  guests_[guest] = seat;
  const State news = state();
  const Text changed = text_of(Changed{news});
  for (const auto& other : others) effects_.letters.emplace_back(other.first, changed);
  tell(guest, Welcome{seat, std::move(record), {chat_.begin(), chat_.end()}, news});
}

void Room::sit(Guest guest) {
  const auto open = std::ranges::find(seats_, true, &Seat::is_open);
  if (open == seats_.end() || progression_.is_over)
    throw Refusal(code::kForbidden, "that game has no open seat");
  // The host has the old secret.
  const std::string secret = random_digits(kSecretDigits);
  open->digest = digest_of(secret);
  open->is_open = false;
  const int seat = static_cast<int>(open - seats_.begin());
  save_seat(seat);
  tell(guest, Seated{id_, seat, secret});
}

void Room::show_cells(Guest guest) {
  if (game_.settings().size.cells() > kMostCellsShown)
    throw Refusal(code::kLimit, "a board of more than 1024 x 1024 cells is not sent");
  Cells cells{progression_.revision, {}};
  game_.position().with_board([&](const Board& board) {
    for (std::int64_t y = 0; y < board.height(); ++y) {
      std::string& row = cells.rows.emplace_back();
      for (std::int64_t x = 0; x < board.width(); ++x)
        row += static_cast<char>('0' + index_of(board.at({x, y})));
    }
  });
  tell(guest, cells);
}

void Room::take_turn(int seat, const Play& request) {
  const Turn turn = turn_in(request.turn);
  if (turn.kind != Turn::Kind::Play && turn.kind != Turn::Kind::Swap)
    throw Refusal(code::kIllegal, "a turn is actions, a pass or a swap");
  const std::string text = to_string(turn);
  if (request.revision != progression_.revision) {
    const auto mark =
        std::ranges::lower_bound(turn_marks_, std::pair{request.revision, std::size_t{0}});
    const auto number = static_cast<std::size_t>(mark - turn_marks_.begin());
    const bool is_repeated = mark != turn_marks_.end() && mark->first == request.revision &&
                             game_.standing_after(number).mover == seat &&
                             to_string(game_.turns()[number]) == text;
    if (is_repeated) return;
    throw Refusal(code::kStale, "the game has moved on since that turn was made");
  }
  if (progression_.is_over) throw Refusal(code::kIllegal, "the game is over");
  if (game_.standing().mover != seat)
    throw Refusal(code::kIllegal,
                  fmt::format("it is {}'s turn", name_of(game_.standing().color_to_move())));
  if (!has_room_for(text.size())) {
    throw Refusal(code::kLimit,
                  fmt::format("a game here has at most {} turns, of {} in all; save it to play on",
                              with_commas(kMostTurns), format_bytes(kMostTurnBytes)));
  }
  const Turn timed = umpire_.timed(turn);
  // The alarm follows.
  if (timed.kind != turn.kind) throw Refusal(code::kStale, "the clock had run out");
  play(timed);
}

void Room::resign(int seat) {
  const auto is_theirs = [&](const Turn& turn) {
    return turn.kind == Turn::Kind::Resign && turn.player == seat;
  };
  if (std::ranges::none_of(game_.turns(), is_theirs))
    play({Turn::Kind::Resign, {}, seat, umpire_.milliseconds_spent()});
}

void Room::say(int seat, const Say& request) {
  check_length("a remark", request.text, kLongestRemark);
  if (trimmed(request.text).empty()) throw Refusal(code::kInvalid, "there is nothing to say");
  spend_talk(seat);
  const Said said{seat, seats_[seat].name.value_or(""), request.text};
  chat_.push_back(said);
  if (chat_.size() > kRemarksKept) chat_.pop_front();
  effects_.changes.emplace_back([id = id_, said](Store& store) { store.add_remark(id, said); });
  tell_all(said);
}

void Room::spend_talk(int seat) {
  if (!seats_[seat].talk.spend(clock_()))
    throw Refusal(code::kLimit, "that is too much at once; wait a moment");
}

void Room::play(const Turn& turn) {
  const int seat = turn.player.value_or(game_.standing().mover);
  const double started = clock_();
  if (const std::optional foul = game_.play(turn)) throw Refusal(code::kIllegal, to_string(*foul));
  const StoredTurn row{progression_.revision++, to_string(turn), turn.milliseconds};
  note_turn(row.revision, row.text.size());
  // As in chess, an offer of a draw stands until an opponent plays on.
  const std::optional<OpenOffer>& open = progression_.offer;
  const bool stands = open && open->what == Proposal::Draw && turn.kind == Turn::Kind::Play &&
                      !game_.standing().result && std::ranges::count(open->agreed, seat) > 0;
  if (!stands) progression_.offer.reset();
  begin_turn(started);
  effects_.changes.emplace_back([id = id_, number = game_.played() - 1, row](Store& store) {
    store.add_turn(id, number, row);
  });
  save_progression();
  tell_all(Played{seat, row.text, row.milliseconds, state()});
}

bool Room::has_room_for(std::size_t turn_bytes) const {
  return turn_marks_.size() < kMostTurns &&
         (turn_marks_.empty() ? 0 : turn_marks_.back().second) + turn_bytes <= kMostTurnBytes;
}

void Room::note_turn(std::int64_t revision, std::size_t bytes) {
  turn_marks_.emplace_back(revision, (turn_marks_.empty() ? 0 : turn_marks_.back().second) + bytes);
  memory_.grow(kBytesForTurn + kBytesForTurnsLetter * static_cast<std::int64_t>(bytes));
}

void Room::begin_turn(double started) {
  progression_.checksum = checksum_text(game_);
  progression_.is_over = game_.standing().result.has_value();
  const double ended = clock_();
  now_ = std::max(now_, ended + (ended - started));
  umpire_.begin_turn(game_);
  watch_clock();
}

void Room::watch_clock() {
  bool awaits_somebody = false;
  for (int seat = 0; seat < std::ssize(seats_); ++seat) {
    awaits_somebody |=
        !seats_[seat].name && !game_.settings().ai[seat] && !game_.standing().seats[seat].out;
  }
  umpire_.stop_clock(awaits_somebody || umpire_.ai_to_move());
}

int Room::connections_to(std::optional<int> seat) const {
  return static_cast<int>(
      std::ranges::count_if(guests_, [&](const auto& guest) { return guest.second == seat; }));
}

State Room::state() const {
  const Standing& standing = game_.standing();
  State state;
  state.revision = progression_.revision;
  state.turns = std::ssize(game_.turns());
  state.checksum = progression_.checksum;
  if (!standing.result) state.to_move = standing.mover;
  state.actions = game_.actions_left();
  state.result = result_text(standing.result);
  for (int seat = 0; seat < std::ssize(seats_); ++seat) {
    const std::optional level = game_.settings().ai[seat];
    state.seats.push_back({seats_[seat].name,
                           level ? std::optional(std::string(name_of(*level))) : std::nullopt,
                           level || connections_to(seat) > 0, standing.seats[seat].out,
                           umpire_.milliseconds_left(seat)});
  }
  state.watchers = connections_to(std::nullopt);
  if (umpire_.is_clock_running())
    state.clock_starts_in = std::llround(1000 * std::max(now_ - clock_(), 0.0));
  state.hints = hints_;
  state.offer = progression_.offer;
  state.rematch = progression_.rematch;
  return state;
}

void Room::save_progression() {
  effects_.changes.emplace_back(
      [id = id_, now = progression_](Store& store) { store.set_progression(id, now); });
}

void Room::save_seat(int seat) {
  effects_.changes.emplace_back(
      [id = id_, seat, now = seats_[seat]](Store& store) { store.set_seat(id, seat, now); });
}

void Room::tell(Guest guest, const Reply& reply) {
  effects_.letters.emplace_back(guest, text_of(reply));
}

void Room::tell_all(const Reply& reply) {
  const Text text = text_of(reply);
  for (const auto& guest : guests_) effects_.letters.emplace_back(guest.first, text);
}

Effects Room::take_effects() {
  const Standing& standing = game_.standing();
  if (umpire_.is_clock_running())
    effects_.alarm = now_ + static_cast<double>(umpire_.milliseconds_left(standing.mover)) / 1000;
  // Among itself, the AI plays only while somebody looks on.
  bool is_awaited = !guests_.empty();
  for (int seat = 0; seat < std::ssize(seats_); ++seat)
    is_awaited |= !game_.settings().ai[seat] && !standing.seats[seat].out;
  const std::optional level = umpire_.ai_to_move();
  if (level && is_awaited &&
      std::exchange(asked_ai_on_, progression_.revision) != progression_.revision) {
    effects_.question = {progression_.revision,
                         ai::situation_of(game_),
                         {.level = *level, .seed = game_.settings().seed + progression_.revision}};
  }
  return std::exchange(effects_, {});
}

}  // namespace golad::net
