#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/base/error.h"

// The messages of docs/protocol.md. Seats count from 0, which is red.

namespace golad::net {

inline constexpr int kProtocol = 1;

inline constexpr std::size_t kLongestRequest = std::size_t{4} << 20;
inline constexpr std::size_t kLongestReply = std::size_t{32} << 20;
/// For a client that asks for it, the server is never silent for longer than this.
inline constexpr int kSecondsBetweenHeartbeats = 3;
inline constexpr std::string_view kHeartbeat = R"({"type":"heartbeat"})";
/// In characters.
inline constexpr std::size_t kLongestName = 40;
inline constexpr std::size_t kLongestRemark = 500;

enum class Proposal : std::uint8_t { Draw, Undo, Rematch };
inline constexpr std::array<std::string_view, 3> kProposalNames{"draw", "undo", "rematch"};
constexpr std::string_view name_of(Proposal what) { return kProposalNames[static_cast<int>(what)]; }

/// Why a request is refused. A later server may have more of them.
namespace code {
inline constexpr std::string_view kVersion = "version";
inline constexpr std::string_view kInvalid = "invalid";
inline constexpr std::string_view kUnknownGame = "unknown_game";
inline constexpr std::string_view kForbidden = "forbidden";
inline constexpr std::string_view kStale = "stale";
inline constexpr std::string_view kIllegal = "illegal";
inline constexpr std::string_view kLimit = "limit";
/// This one may pass.
inline constexpr std::string_view kUnavailable = "unavailable";
}  // namespace code

/// A `Refused` as an exception.
struct Refusal : BadInput {
  Refusal(std::string_view code, const std::string& reason) : BadInput(reason), code(code) {}
  std::string code;
};

/// Each side's first message.
struct Hello {
  int protocol = kProtocol;
  /// Whether the server sends `kHeartbeat` while it has nothing to say, and a long reply as
  /// `Part`s.
  bool heartbeat = false;
};

// What a client asks.

struct Create {
  std::string record;
  bool hints = false;
  bool is_public = false;
  /// The one that a public game keeps for its host, if not the first person's.
  std::optional<int> seat{};
};

struct Join {
  std::string game;
  std::string secret{};
  std::string name{};
};

struct Play {
  std::int64_t revision = 0;
  std::string turn;
};

struct Resign {};

struct Offer {
  Proposal what = Proposal::Draw;
};

struct Answer {
  Proposal what = Proposal::Draw;
  bool yes = false;
};

struct Say {
  std::string text;
};

struct List {};

struct Sit {
  std::string game;
};

struct AskBoard {};

/// The host of a public game opens a seat to anybody again.
struct FreeSeat {
  int seat = 0;
};

using Request = std::variant<Hello, Create, Join, Play, Resign, Offer, Answer, Say, List, Sit,
                             AskBoard, FreeSeat>;

// What the server says.

struct OpenOffer {
  Proposal what = Proposal::Draw;
  /// The seat that made it comes first.
  std::vector<int> agreed;

  friend bool operator==(const OpenOffer&, const OpenOffer&) = default;
};

struct SeatState {
  /// Nothing until somebody has come, and for the AI.
  std::optional<std::string> name;
  std::optional<std::string> ai;
  bool connected = false;
  bool out = false;
  std::int64_t milliseconds_left = 0;
  /// Whether the host may free it now.
  bool can_be_freed = false;
};

/// Why the clocks of a game that has them stand still. A later server may have more reasons.
namespace held {
/// Its people have yet to be there at the same time.
inline constexpr std::string_view kForPlayers = "players";
/// The server has restarted, and the player to move has until `clock_starts_in` to come back.
inline constexpr std::string_view kAfterRestart = "restart";
/// It has as many turns as the server takes.
inline constexpr std::string_view kAtLimit = "limit";
}  // namespace held

struct State {
  /// Counts the changes to the list of turns.
  std::int64_t revision = 0;
  std::int64_t turns = 0;
  std::string checksum;
  std::optional<int> to_move;
  /// What that player may spend.
  std::int64_t actions = 0;
  std::string result;
  std::vector<SeatState> seats;
  int watchers = 0;
  /// Milliseconds until the clock of the player to move runs, or nothing if it is stopped.
  std::optional<std::int64_t> clock_starts_in;
  bool hints = false;
  std::optional<OpenOffer> offer;
  /// The game that follows this one, in which the same secrets hold.
  std::optional<std::string> rematch;
  /// One of `held`.
  std::optional<std::string> clock_held;
  /// The seat of a public game's host.
  std::optional<int> host;
};

struct Created {
  std::string game;
  /// Nothing for a seat of the AI.
  std::vector<std::optional<std::string>> secrets;
};

struct Said {
  int seat = 0;
  std::string name;
  std::string text;
};

struct Welcome {
  std::optional<int> seat;
  std::string record;
  std::vector<Said> chat;
  State state;
};

struct Played {
  int seat = 0;
  std::string turn;
  std::int64_t milliseconds = 0;
  State state;
};

struct Undone {
  State state;
};

/// Anything but the turns.
struct Changed {
  State state;
};

struct Accepted {
  std::string request;
};

struct Refused {
  std::string request;
  std::string code;
  std::string reason;
};

struct Seated {
  std::string game;
  int seat = 0;
  std::string secret;
};

struct OpenGame {
  std::string game;
  std::string host;
  std::string summary;
  int open_seats = 0;
  bool is_host_away = false;
};

struct Games {
  std::vector<OpenGame> games;
};

struct BoardRows {
  std::int64_t revision = 0;
  /// A digit for each cell.
  std::vector<std::string> rows;
};

/// A piece of a long reply's text.
struct Part {
  std::string text;
  bool is_last = false;
};

/// A message of a later server, which this client has no use for.
struct Unknown {};

using Reply = std::variant<Hello, Created, Welcome, Played, Undone, Changed, Said, Accepted,
                           Refused, Seated, Games, BoardRows, Part, Unknown>;

[[nodiscard]] std::string_view type_of(const Request& request);
/// Null if it carries none.
[[nodiscard]] const State* state_in(const Reply& reply);

[[nodiscard]] std::string write_request(const Request& request);
[[nodiscard]] std::string write_reply(const Reply& reply);
// Both throw `BadInput`, which quotes nothing of the message.
[[nodiscard]] Request read_request(std::string_view text);
[[nodiscard]] Reply read_reply(std::string_view text);

/// Throws `BadInput` if `text`, which is UTF-8, has more characters than that.
void check_length(std::string_view what, std::string_view text, std::size_t most);

}  // namespace golad::net
