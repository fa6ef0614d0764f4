#include "net/server/room.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/io/text.h"
#include "core/platform/parallel.h"
#include "core/stepping/pace.h"
#include "net/server/cost.h"
#include "net/server/game_memory.h"
#include "net/server/worker_pools.h"

namespace golad::net {
namespace {

constexpr double kMostCellsShown = 1024 * 1024;
/// Undo is rare, so it may replay many turns.
constexpr double kKeyframeBytes = 32 << 10;
/// Once a game's turns have this much text, a turn that is not short needs room in the budget.
constexpr std::size_t kTurnBytesAlwaysTaken = 256 << 10;
constexpr std::size_t kShortTurnBytes = 100;
/// A record puts "turn  @ 12345" around each turn.
constexpr std::size_t kBytesAroundTurn = 16;
constexpr double kSecondsOfStepping = 0.02;

void advance_in_slices(Stepper& stepper, std::uint64_t generations) {
  for (Pace pace(kSecondsOfStepping, 1); generations > 0;) {
    FairPool::share_time();
    generations -= pace.take_slice(stepper.generations_per_pass(), generations,
                                   [&](std::uint64_t slice) { stepper.advance(slice); })
                       .generations;
  }
}

void check_seats_of(const StoredGame& stored, const Settings& settings) {
  std::vector named = stored.progression.offer ? stored.progression.offer->agreed : std::vector{0};
  const bool has_offerer = !named.empty();
  for (const Said& said : stored.chat) named.push_back(said.seat);
  named.push_back(stored.host.value_or(0));
  if (std::ssize(stored.seats) != settings.players || !has_offerer || std::ranges::min(named) < 0 ||
      std::ranges::max(named) >= settings.players)
    throw BadInput("its seats are not its players'");
}

Turn turn_in(std::string_view text) {
  try {
    return parse_turn(text);
  } catch (const BadInput& error) {
    throw Refusal(code::kIllegal, error.what());
  }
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

Room::Room(StoredGame stored, const Settings& settings, std::unique_ptr<Lease> memory,
           ReadClock clock, const ClockTimes& times)
    : id_(std::move(stored.id)),
      summary_(std::move(stored.summary)),
      hints_(stored.hints),
      host_(stored.host),
      start_bytes_(stored.start.size()),
      progression_(stored.progression),
      chat_(stored.chat.begin(), stored.chat.end()),
      memory_(std::move(memory)),
      game_(settings, cpu_loader(threads_for_cells(settings.size.cells()))),
      clock_(std::move(clock)),
      now_(clock_()) {
  check_seats_of(stored, settings);
  for (StoredSeat& seat : stored.seats) seats_.push_back({std::move(seat)});
  game_.limit_keyframes(kKeyframeBytes);
  game_.step_with([this](std::int64_t generations) {
    advance_in_slices(game_.position().stepper(), generations);
  });
  for (const StoredTurn& row : stored.turns) {
    Turn turn = parse_turn(row.text);
    turn.milliseconds = row.milliseconds;
    play_or_refuse(game_, turn);
    note_turn(row.revision, row.text.size());
  }
  // Nobody is charged for the time that the replay took.
  const double replay_seconds = clock_() - now_;
  times_.waits_until = times.waits_until + replay_seconds;
  begin_turn(clock_());
  if (times_.runs_from && times.runs_from) times_.runs_from = *times.runs_from + replay_seconds;
  const std::string& checksum = stored.progression.checksum;
  if (!checksum.empty() && checksum != progression_.checksum)
    throw BadInput("damaged: its turns do not lead to its last board");
}

double Room::cost_of_question() const {
  const Settings& settings = game_.settings();
  return settings.ai != Settings{}.ai ? work_on_board(settings.size) : 0;
}

double Room::cost_of(const Request& request) const {
  const Settings& settings = game_.settings();
  if (const auto* turn = std::get_if<Play>(&request))
    return work_of_turns(settings, 1) + work_on_text(turn->turn.size());
  if (std::holds_alternative<AskBoard>(request))
    return work_on_text(static_cast<std::size_t>(std::min(settings.size.cells(), kMostCellsShown)));
  std::size_t bytes = start_bytes_ + turn_bytes() + kBytesAroundTurn * turn_marks_.size();
  if (std::holds_alternative<Join>(request)) {
    for (const Said& said : chat_) bytes += said.name.size() + said.text.size();
    return work_on_text(bytes) + (settings.pattern ? work_on_board(settings.size) : 0);
  }
  if (std::holds_alternative<Resign>(request)) return work_of_turns(settings, 1);
  // Either may bring about an undo, which replays from a keyframe, or a rematch.
  if (std::holds_alternative<Offer>(request) || std::holds_alternative<Answer>(request))
    return work_of_turns(settings, game_.main_line().keyframe_gap) + work_on_text(bytes);
  return 0;
}

Effects Room::receive(ConnectionId connection, const Request& request, double arrival) {
  expect_work(cost_of(request) + cost_of_question());
  now_ = std::holds_alternative<Play>(request) ? arrival : clock_();
  const auto known = connections_.find(connection);
  if (const auto* joining = std::get_if<Join>(&request)) {
    join(connection, *joining);
  } else if (std::holds_alternative<Sit>(request)) {
    sit(connection);
  } else if (std::holds_alternative<AskBoard>(request)) {
    show_cells(connection);
  } else if (known == connections_.end() || !known->second) {
    throw Refusal(code::kForbidden, "this link is for watching");
  } else {
    const int seat = *known->second;
    if (const auto* it = std::get_if<Play>(&request)) take_turn(seat, *it);
    if (const auto* it = std::get_if<Offer>(&request)) offer(seat, it->what);
    if (const auto* it = std::get_if<Answer>(&request)) answer(seat, *it);
    if (const auto* it = std::get_if<Say>(&request)) say(seat, *it);
    if (const auto* it = std::get_if<FreeSeat>(&request)) free_seat(seat, *it);
    if (std::holds_alternative<Resign>(request)) resign(seat);
    tell(connection, Accepted{std::string(type_of(request))});
  }
  return take_effects();
}

Effects Room::leave(ConnectionId connection) {
  expect_work(cost_of_question());
  now_ = clock_();
  if (connections_.erase(connection) > 0) tell_all(Changed{state()});
  return take_effects();
}

Effects Room::ring_alarm(double now) {
  expect_work(work_of_turns(game_.settings(), 1));
  now_ = now;
  if (const std::optional timeout = umpire_.call_time()) play(*timeout);
  return take_effects();
}

Effects Room::play_for_ai(std::int64_t revision, Turn turn, double seconds) {
  expect_work(work_of_turns(game_.settings(), 1) + work_on_text(to_string(turn).size()));
  now_ = clock_();
  if (revision == progression_.revision) {
    // It is not the AI's fault if the server is busy.
    turn.milliseconds = std::min(static_cast<std::int64_t>(1000 * seconds),
                                 umpire_.milliseconds_left(game_.standing().mover));
    play(turn);
  }
  return take_effects();
}

Effects Room::drop_question() {
  expect_work(cost_of_question());
  asked_ai_on_.reset();
  return take_effects();
}

void Room::show_cells(ConnectionId connection) {
  if (game_.settings().size.cells() > kMostCellsShown)
    throw Refusal(code::kLimit, "a board of more than 1024 x 1024 cells is not sent");
  BoardRows cells{progression_.revision, {}};
  game_.position().with_board([&](const Board& board) {
    for (std::int64_t y = 0; y < board.height(); ++y) {
      std::string& row = cells.rows.emplace_back();
      for (std::int64_t x = 0; x < board.width(); ++x)
        row += static_cast<char>('0' + index_of(board.at({x, y})));
    }
  });
  tell(connection, cells);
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
  if (is_full()) {
    throw Refusal(code::kLimit,
                  fmt::format("a game here has at most {} turns, of {} in all; save it to play on",
                              with_commas(kMostTurns), format_bytes(kMostTurnBytes)));
  }
  if (text.size() > kShortTurnBytes && turn_bytes() + text.size() > kTurnBytesAlwaysTaken &&
      memory_->resize(bytes_needed() + bytes_for_turns(1, text.size())) != Lease::Verdict::Granted)
    throw Refusal(code::kLimit, "the server has no memory for so long a turn; make a shorter one");
  const Turn timed = umpire_.timed(turn);
  // The alarm follows.
  if (timed.kind != turn.kind) throw Refusal(code::kStale, "the clock had run out");
  play(timed);
  if (!std::exchange(seats_[seat].has_played, true)) save_seat(seat);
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
  save(&Store::add_remark, said);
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
  save(&Store::add_turn, game_.played() - 1, row);
  save_progression();
  tell_all(Played{seat, row.text, row.milliseconds, state()});
}

bool Room::is_full() const {
  return turn_marks_.size() >= kMostTurns || turn_bytes() >= kMostTurnBytes;
}

std::size_t Room::turn_bytes() const { return turn_marks_.empty() ? 0 : turn_marks_.back().second; }

std::int64_t Room::bytes_needed() const {
  return bytes_for_board(game_.settings().size, game_.settings().players) +
         bytes_for_turns(turn_marks_.size(), turn_bytes());
}

void Room::note_turn(std::int64_t revision, std::size_t bytes) {
  turn_marks_.emplace_back(revision, turn_bytes() + bytes);
  // The lease grows even past the budget, since a game in progress comes before a new one.
  memory_->force(std::max(memory_->bytes(), bytes_needed()));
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
                           umpire_.milliseconds_left(seat), obstacle_to_freeing(seat) == nullptr});
  }
  state.watchers = connections_to(std::nullopt);
  if (times_.runs_from)
    state.clock_starts_in = std::llround(1000 * std::max(*times_.runs_from - now_, 0.0));
  state.clock_held = why_clock_is_held();
  state.host = host_;
  state.hints = hints_;
  state.offer = progression_.offer;
  state.rematch = progression_.rematch;
  return state;
}

void Room::tell(ConnectionId connection, const Reply& reply) {
  effects_.messages.emplace_back(connection, text_of(reply));
}

void Room::tell_all(const Reply& reply) {
  const Text text = text_of(reply);
  for (const auto& connection : connections_)
    effects_.messages.emplace_back(connection.first, text);
}

Effects Room::take_effects() {
  if (times_.runs_from) {
    const Standing& standing = game_.standing();
    const auto left = static_cast<double>(standing.seats[standing.mover].milliseconds_left);
    effects_.alarm = *times_.runs_from + left / 1000;
  }
  effects_.clock = times_;
  effects_.attendance = attendance();
  // The AI plays only while somebody is here to wait for it.
  const std::optional level = umpire_.ai_to_move();
  if (level && !connections_.empty() && !is_full() &&
      std::exchange(asked_ai_on_, progression_.revision) != progression_.revision) {
    effects_.question = {progression_.revision,
                         ai::situation_of(game_),
                         {.level = *level, .seed = game_.settings().seed + progression_.revision}};
  }
  return std::exchange(effects_, {});
}

}  // namespace golad::net
