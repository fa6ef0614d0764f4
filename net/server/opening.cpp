#include "net/server/opening.h"

#include <fmt/core.h>

#include "core/ai/even_start.h"
#include "core/io/text.h"
#include "net/protocol/link.h"
#include "net/server/secrets.h"

namespace golad::net {
namespace {

/// Two for stepping, three keyframes, the start and the AI's.
constexpr double kBoardsInRoom = 8;
constexpr double kBytesForRoom = 128 << 10;
/// A saved game may bring turns that take as long as this many of the longest.
constexpr double kTurnsOfReplay = 30;

void reserve(Lease& lease, const Budget& memory, Size size, int players) {
  const double planes = players > 2 ? 3 : 2;
  const double row_bytes = static_cast<double>(size.width) / 8 + 64;
  const double bytes =
      kBytesForRoom + kBoardsInRoom * planes * row_bytes * static_cast<double>(size.height);
  if (bytes > static_cast<double>(memory.bytes()))
    throw Refusal(code::kLimit,
                  "the server has too little memory for a board of " + to_string(size));
  if (!lease.resize(static_cast<std::int64_t>(bytes)))
    throw Refusal(code::kUnavailable,
                  "the server's memory is full of other games; try again later");
}

/// Nothing large is made before `check` has passed its size and the memory is reserved.
Record read_within(const std::string& text, Lease& lease, const Budget& memory,
                   const std::function<void(Size)>& check) {
  // The reader would put a place in front of a refusal, which would lose its code.
  struct Stop {
    Refusal refusal;
  };
  Record record;
  try {
    record = read_record(TextReader("the record", text), [&](Size size) {
      try {
        check(size);
        reserve(lease, memory, size, 2);
      } catch (const Refusal& refusal) {
        throw Stop{refusal};
      }
    });
  } catch (const Stop& stop) {
    throw Refusal(stop.refusal);
  }
  check(record.settings.size);
  reserve(lease, memory, record.settings.size, record.settings.players);
  return record;
}

void check_work(const Record& record, const Limits& limits) {
  const Settings& settings = record.settings;
  const auto work = [&](std::int64_t generations) {
    return settings.size.cells() * static_cast<double>(generations);
  };
  const auto most = static_cast<double>(limits.work);
  const double longest = work(std::max(settings.generations_per_turn, settings.final_generations));
  if (longest > most) {
    throw Refusal(code::kLimit,
                  fmt::format("a turn here may be {} cells times generations at most, not {}",
                              large_number(most), large_number(longest)));
  }
  if (record.turns.size() > kMostTurns ||
      work(settings.generations_per_turn * std::ssize(record.turns)) > kTurnsOfReplay * most)
    throw Refusal(code::kLimit, "that game is too long for this server to go on with");
}

std::string summary_of(const Settings& settings) {
  std::string text =
      fmt::format("{} × {}, {}, {} players", settings.size.width, settings.size.height,
                  to_string(settings.automaton.rule), settings.players);
  if (settings.round_limit > 0) text += ", " + counted(settings.round_limit, "round");
  if (settings.clock_seconds == 0) return text + ", no clock";
  return fmt::format("{}, {} + {} s", text, clock_text(1000 * settings.clock_seconds),
                     settings.bonus_seconds);
}

}  // namespace

NewGame create_room(const Create& request, const Limits& limits, const Budget& memory,
                    const ReadClock& clock, const std::stop_token& stop) {
  Lease lease(memory);
  const Record record = read_within(request.record, lease, memory, [&](Size size) {
    if (std::max(size.width, size.height) > limits.side) {
      throw Refusal(code::kLimit, fmt::format("a board here may be {0}x{0} at most, not {1}",
                                              limits.side, to_string(size)));
    }
  });
  check_work(record, limits);
  const Settings settings = ai::with_even_start(record.settings);

  NewGame game;
  StoredGame& stored = game.stored;
  stored = {random_digits(kGameDigits), start_text(settings), summary_of(settings), request.hints};
  game.reply.game = stored.id;
  const int hosts_seat = request.seat ? *request.seat : settings.first_person().value_or(0);
  for (int player = 0; player < settings.players; ++player) {
    StoredSeat& seat = stored.seats.emplace_back();
    std::optional<std::string>& secret = game.reply.secrets.emplace_back();
    if (settings.ai[player]) continue;
    secret = random_digits(kSecretDigits);
    seat.digest = digest_of(*secret);
    seat.is_open = request.is_public && player != hosts_seat;
  }
  for (const Turn& turn : record.turns)
    stored.turns.push_back({stored.progression.revision++, to_string(turn), turn.milliseconds});
  if (record.checksum) stored.progression.checksum = fmt::format("{:016x}", *record.checksum);
  game.room = std::make_unique<Room>(stored, settings, std::move(lease), clock, stop);
  stored.progression = game.room->progression();
  return game;
}

std::unique_ptr<Room> open_room(StoredGame stored, const Budget& memory, const ReadClock& clock,
                                const std::stop_token& stop) {
  Lease lease(memory);
  const Record start = read_within(stored.start, lease, memory, [](Size) {});
  return std::make_unique<Room>(std::move(stored), start.settings, std::move(lease), clock, stop);
}

}  // namespace golad::net
