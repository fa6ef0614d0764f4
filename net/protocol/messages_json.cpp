#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "core/board/cell.h"
#include "net/protocol/messages.h"

namespace golad::net {
namespace {

using Json = nlohmann::json;

// In the order of the variants.
constexpr auto kRequestTypes =
    std::to_array<std::string_view>({"hello", "create", "join", "turn", "resign", "offer", "answer",
                                     "say", "list", "sit", "board", "free"});
constexpr auto kReplyTypes = std::to_array<std::string_view>(
    {"hello", "created", "welcome", "played", "undone", "changed", "said", "accepted", "refused",
     "seated", "games", "cells", "part", "unknown"});
static_assert(kRequestTypes.size() == std::variant_size_v<Request>);
static_assert(kReplyTypes.size() == std::variant_size_v<Reply>);

// Far above what any message has, and low enough that none takes much memory or stack.
constexpr int kDeepest = 16;
constexpr int kMostValues = 20'000;

enum Need : std::uint8_t { Required, Optional };

// Each shows `key` the keys of a message, for reading and writing alike.
void keys(Hello& it, auto key) {
  key("protocol", it.protocol);
  key("heartbeat", it.heartbeat, Optional);
}
void keys(Create& it, auto key) {
  key("record", it.record);
  key("hints", it.hints, Optional);
  key("public", it.is_public, Optional);
  key("seat", it.seat, Optional);
}
void keys(Join& it, auto key) {
  key("game", it.game);
  key("secret", it.secret, Optional);
  key("name", it.name, Optional);
}
void keys(Play& it, auto key) {
  key("revision", it.revision);
  key("turn", it.turn);
}
void keys(Offer& it, auto key) { key("what", it.what); }
void keys(Answer& it, auto key) {
  key("what", it.what);
  key("yes", it.yes);
}
void keys(Say& it, auto key) { key("text", it.text); }
void keys(Sit& it, auto key) { key("game", it.game); }
void keys(FreeSeat& it, auto key) { key("seat", it.seat); }
void keys(OpenOffer& it, auto key) {
  key("what", it.what);
  key("agreed", it.agreed);
}
void keys(SeatState& it, auto key) {
  key("name", it.name, Optional);
  key("ai", it.ai, Optional);
  key("connected", it.connected);
  key("out", it.out);
  key("milliseconds_left", it.milliseconds_left);
  key("can_be_freed", it.can_be_freed, Optional);
}
void keys(State& it, auto key) {
  key("revision", it.revision);
  key("turns", it.turns);
  key("checksum", it.checksum);
  key("to_move", it.to_move, Optional);
  key("actions", it.actions);
  key("result", it.result);
  key("seats", it.seats);
  key("watchers", it.watchers);
  key("clock_starts_in", it.clock_starts_in, Optional);
  key("hints", it.hints);
  key("offer", it.offer, Optional);
  key("rematch", it.rematch, Optional);
  key("clock_held", it.clock_held, Optional);
  key("host", it.host, Optional);
}
void keys(Created& it, auto key) {
  key("game", it.game);
  key("secrets", it.secrets);
}
void keys(Said& it, auto key) {
  key("seat", it.seat);
  key("name", it.name);
  key("text", it.text);
}
void keys(Welcome& it, auto key) {
  key("seat", it.seat, Optional);
  key("record", it.record);
  key("chat", it.chat);
  key("state", it.state);
}
void keys(Played& it, auto key) {
  key("seat", it.seat);
  key("turn", it.turn);
  key("milliseconds", it.milliseconds);
  key("state", it.state);
}
void keys(Undone& it, auto key) { key("state", it.state); }
void keys(Changed& it, auto key) { key("state", it.state); }
void keys(Accepted& it, auto key) { key("request", it.request); }
void keys(Refused& it, auto key) {
  key("request", it.request);
  key("code", it.code);
  key("reason", it.reason);
}
void keys(Seated& it, auto key) {
  key("game", it.game);
  key("seat", it.seat);
  key("secret", it.secret);
}
void keys(OpenGame& it, auto key) {
  key("game", it.game);
  key("host", it.host);
  key("summary", it.summary);
  key("open_seats", it.open_seats);
  key("host_away", it.is_host_away, Optional);
}
void keys(Games& it, auto key) { key("games", it.games); }
void keys(BoardRows& it, auto key) {
  key("revision", it.revision);
  key("rows", it.rows);
}
void keys(Part& it, auto key) {
  key("text", it.text);
  key("last", it.is_last);
}

template <class Value>
constexpr bool kIsOptional = requires(Value value) {
  value.has_value();
};
template <class Value>
constexpr bool kIsPlain = std::is_arithmetic_v<Value> || std::is_same_v<Value, std::string>;
template <class Value>
constexpr bool kIsList = requires(Value value) {
  value.emplace_back();
};

template <class Value>
Json encode(Value& value) {
  if constexpr (kIsPlain<Value>) {
    return std::move(value);
  } else if constexpr (std::is_same_v<Value, Proposal>) {
    return name_of(value);
  } else if constexpr (kIsOptional<Value>) {
    return value ? encode(*value) : Json();
  } else if constexpr (kIsList<Value>) {
    Json list = Json::array();
    for (auto& item : value) list.push_back(encode(item));
    return list;
  } else {
    Json object = Json::object();
    if constexpr (!std::is_empty_v<Value>)
      keys(value,
           [&](const char* key, auto& part, Need = Required) { object[key] = encode(part); });
    return object;
  }
}

void expect(bool holds, std::string_view key, std::string_view kind) {
  if (!holds) throw BadInput(fmt::format("\"{}\" should be {}", key, kind));
}

template <class Value>
void decode(const Json& json, std::string_view key, Value& value) {
  if constexpr (std::is_same_v<Value, bool>) {
    expect(json.is_boolean(), key, "true or false");
    value = json.get<bool>();
  } else if constexpr (std::is_integral_v<Value>) {
    // Sums of two then cannot overflow.
    constexpr std::uint64_t kMost = std::numeric_limits<Value>::max() / 4;
    expect(json.is_number_unsigned() && json.get<std::uint64_t>() <= kMost, key, "a count");
    value = json.get<Value>();
  } else if constexpr (kIsPlain<Value>) {
    expect(json.is_string(), key, "a string");
    value = json.get<std::string>();
  } else if constexpr (std::is_same_v<Value, Proposal>) {
    const auto name =
        std::ranges::find(kProposalNames, json.is_string() ? json.get<std::string>() : "");
    expect(name != kProposalNames.end(), key, "draw, undo or rematch");
    value = static_cast<Proposal>(name - kProposalNames.begin());
  } else if constexpr (kIsOptional<Value>) {
    if (!json.is_null()) decode(json, key, value.emplace());
  } else if constexpr (kIsList<Value>) {
    expect(json.is_array(), key, "a list");
    for (const Json& item : json) decode(item, key, value.emplace_back());
  } else if constexpr (!std::is_empty_v<Value>) {
    expect(json.is_object(), key, "an object");
    keys(value, [&](const char* name, auto& part, Need need = Required) {
      const auto found = json.find(name);
      if (found != json.end() && !found->is_null()) return decode(*found, name, part);
      expect(need == Optional, name, "given");
    });
  }
}

Json parse_message(std::string_view text) {
  int values = 0;
  const auto within_limits = [&](int depth, Json::parse_event_t, const Json&) {
    if (depth > kDeepest || ++values > kMostValues)
      throw BadInput("the message has too many parts");
    return true;
  };
  Json json = Json::parse(text, within_limits, false);
  if (!json.is_object()) throw BadInput("a message should be one JSON object");
  expect(json.contains("type") && json["type"].is_string(), "type", "a string");
  return json;
}

/// Nothing if it is of none of the `types`.
template <class Message, std::size_t kCount>
std::optional<Message> read_message(std::string_view text,
                                    const std::array<std::string_view, kCount>& types) {
  const Json json = parse_message(text);
  std::optional<Message> message;
  [&]<std::size_t... kIndex>(std::index_sequence<kIndex...>) {
    const auto& type = json["type"].get_ref<const std::string&>();
    ((type == types[kIndex] ? void(message.emplace(std::in_place_index<kIndex>)) : void()), ...);
  }
  (std::make_index_sequence<kCount>());
  if (message) std::visit([&](auto& one) { decode(json, "message", one); }, *message);
  return message;
}

template <class Message>
std::string write_message(Message message, std::string_view type) {
  Json json = std::visit([](auto& one) { return encode(one); }, message);
  json["type"] = type;
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// So that a client can use any seat as an index.
void check_seats(const Reply& reply) {
  const State* state = state_in(reply);
  const std::size_t count = state != nullptr ? state->seats.size() : kMaxColors;
  expect(count >= 2 && count <= kMaxColors, "seats", "two to four");
  const auto check = [&](std::optional<int> seat) {
    expect(!seat || std::cmp_less(*seat, count), "seat", "one of the game's");
  };
  std::visit(
      [&](const auto& message) {
        if constexpr (requires { message.seat; }) check(message.seat);
        if constexpr (requires { message.chat; })
          for (const Said& said : message.chat) check(said.seat);
        if constexpr (requires { message.secrets; })
          expect(message.secrets.size() <= kMaxColors, "secrets", "four at most");
      },
      reply);
  if (state == nullptr) return;
  check(state->to_move);
  check(state->host);
  if (!state->offer) return;
  expect(!state->offer->agreed.empty(), "agreed", "one seat or more");
  for (const int seat : state->offer->agreed) check(seat);
}

}  // namespace

std::string_view type_of(const Request& request) { return kRequestTypes[request.index()]; }

std::string write_request(const Request& request) {
  return write_message(request, type_of(request));
}

std::string write_reply(const Reply& reply) {
  return write_message(reply, kReplyTypes[reply.index()]);
}

Request read_request(std::string_view text) {
  std::optional request = read_message<Request>(text, kRequestTypes);
  if (!request) throw BadInput("there is no request of that type");
  return std::move(*request);
}

Reply read_reply(std::string_view text) {
  Reply reply = read_message<Reply>(text, kReplyTypes).value_or(Unknown{});
  check_seats(reply);
  return reply;
}

}  // namespace golad::net
