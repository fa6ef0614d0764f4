#include "net/server/hall.h"

#include <fmt/core.h>

#include <unordered_set>

#include "net/protocol/link.h"
#include "net/server/opening.h"

namespace golad::net {
namespace {

/// A longer message is not read on the server's thread.
constexpr std::size_t kShortMessage = 4096;
/// For a game that nobody is at.
constexpr double kSecondsInMemory = 600;
constexpr double kCrowdedMemory = 0.5;
constexpr double kSecondsOfDay = 86'400;

/// An id lets anyone watch, so the log has only its start.
std::string for_log(const std::string& game) { return "game " + game.substr(0, 6); }

std::string cause_of(const std::exception_ptr& error) {
  try {
    std::rethrow_exception(error);
  } catch (const std::exception& caught) {
    return caught.what();
  }
}

Refused refused_for(std::string_view request, const std::exception_ptr& error) {
  const auto refused = [&](std::string_view code, const char* reason) {
    return Refused{std::string(request), std::string(code), reason};
  };
  try {
    std::rethrow_exception(error);
  } catch (const Refusal& refusal) {
    return refused(refusal.code, refusal.what());
  } catch (const BadInput& problem) {
    return refused(code::kInvalid, problem.what());
  } catch (const std::exception&) {
    return refused(code::kUnavailable, "the server failed at that, and its log says why");
  }
}

bool is_for_rematch(const Request& request) {
  const auto* offer = std::get_if<Offer>(&request);
  return offer != nullptr && offer->what == Proposal::Rematch;
}

}  // namespace

Hall::Hall(const std::filesystem::path& folder, const Limits& limits,
           std::function<void(Staff::Work)> post, Log log)
    : limits_(limits),
      log_(std::move(log)),
      store_(folder),
      games_(store_.count_games()),
      staff_(store_, std::move(post)),
      around_{staff_, Budget(limits.memory),
              [this](const Effects& effects) {
                games_ += effects.adds_game ? 1 : 0;
                for (const auto& letter : effects.letters) send(letter.first, letter.second);
              },
              [this](Table& table, const std::exception_ptr& error) { collapse(table, error); }} {}

Guest Hall::arrive(Peer& peer) {
  visitors_[++last_guest_] = {&peer};
  return last_guest_;
}

void Hall::leave(Guest guest) {
  const auto visitor = visitors_.extract(guest);
  if (visitor && visitor.mapped().table)
    visitor.mapped().table->add({[guest](Room& room) { return room.leave(guest); }});
}

void Hall::receive(Guest guest, std::string text, double arrival) {
  const bool is_long = text.size() > kShortMessage;
  const auto request = std::make_shared<Request>();
  auto read = [request, text = std::move(text)] { *request = read_request(text); };
  const auto then = [=, this](const std::exception_ptr& error) {
    if (error) return conclude(guest, "", error);
    try {
      if (visitors_.contains(guest)) take(guest, request, is_long, arrival);
    } catch (const BadInput&) {
      conclude(guest, type_of(*request), std::current_exception());
    }
  };
  is_long ? staff_.run(Staff::Crew::Heavy, std::move(read), then) : then(error_of(read));
}

void Hall::take(Guest guest, const std::shared_ptr<const Request>& request, bool is_long,
                double arrival) {
  Visitor& visitor = visitors_.at(guest);
  if (!visitor.has_greeted || std::holds_alternative<Hello>(*request))
    return greet(visitor, *request);
  if (std::holds_alternative<Create>(*request)) return create(guest, request);
  if (std::holds_alternative<List>(*request)) return list(guest);

  const auto* join = std::get_if<Join>(request.get());
  const auto* sit = std::get_if<Sit>(request.get());
  if (join != nullptr && visitor.table)
    throw Refusal(code::kInvalid, "this connection is at a game already");
  if (join != nullptr) visitor.table = table_of(join->game);
  if (is_for_rematch(*request)) check_room_for_game();
  if (is_for_rematch(*request) || sit != nullptr) visitor.peer->spend_game(false);
  const std::shared_ptr table = sit != nullptr ? table_of(sit->game) : visitor.table;
  if (!table) throw Refusal(code::kInvalid, "join a game first");
  const bool is_light =
      std::holds_alternative<Play>(*request) || std::holds_alternative<Say>(*request);
  table->add({[=](Room& room) { return room.receive(guest, *request, arrival); },
              is_long || !is_light,
              [=, this](const std::exception_ptr& error) {
                const auto still_here = visitors_.find(guest);
                if (error && join != nullptr && still_here != visitors_.end())
                  still_here->second.table.reset();
                conclude(guest, type_of(*request), error);
              }});
}

void Hall::greet(Visitor& visitor, const Request& request) {
  const auto* hello = std::get_if<Hello>(&request);
  if (hello == nullptr) throw Refusal(code::kInvalid, "the first message must be hello");
  visitor.has_greeted = hello->protocol == kProtocol;
  if (visitor.has_greeted) {
    visitor.peer->send(text_of(Hello{}));
    return visitor.peer->go_on();
  }
  visitor.peer->send(text_of(Refused{
      "hello", std::string(code::kVersion),
      fmt::format("the server speaks protocol {}, and this client {}; the {} needs a later GOLAD",
                  kProtocol, hello->protocol, hello->protocol > kProtocol ? "server" : "client")}));
  visitor.peer->hang_up();
}

void Hall::check_room_for_game() const {
  if (games_ >= limits_.games)
    throw Refusal(code::kLimit,
                  fmt::format("the server holds {} games, which is its limit", games_));
}

void Hall::create(Guest guest, const std::shared_ptr<const Request>& request) {
  check_room_for_game();
  visitors_.at(guest).peer->spend_game(true);
  ++games_;
  const auto game = std::make_shared<NewGame>();
  const auto finish = [=, this](const std::exception_ptr& error) {
    if (error) {
      --games_;
    } else {
      const std::string& id = game->stored.id;
      log_(for_log(id) + " is made: " + game->stored.summary);
      tables_.emplace(id, std::make_shared<Table>(id, around_, std::move(game->room)));
      send(guest, text_of(game->reply));
    }
    conclude(guest, "create", error);
  };
  staff_.run(
      Staff::Crew::Heavy,
      [=, limits = limits_, memory = around_.memory, stop = staff_.closing()] {
        *game = create_room(std::get<Create>(*request), limits, memory, steady_seconds, stop);
      },
      [=, this](const std::exception_ptr& error) {
        if (error) return finish(error);
        staff_.file([game](Store& store) { store.add_game(game->stored); }, finish);
      });
}

void Hall::list(Guest guest) {
  const auto text = std::make_shared<Text>();
  staff_.file([text](Store& store) { *text = text_of(Games{store.open_games()}); },
              [=, this](const std::exception_ptr& error) {
                if (!error) send(guest, *text);
                conclude(guest, "list", error);
              });
}

std::shared_ptr<Table> Hall::table_of(const std::string& game) {
  if (game.size() != kGameDigits)
    throw Refusal(code::kUnknownGame, "there is no such game on this server");
  std::shared_ptr<Table>& table = tables_[game];
  if (!table) table = std::make_shared<Table>(game, around_);
  return table;
}

void Hall::conclude(Guest guest, std::string_view request, const std::exception_ptr& error) {
  if (error) {
    const Refused refused = refused_for(request, error);
    if (refused.code == code::kUnavailable)
      log_(fmt::format("a request to {} failed: {}", request, cause_of(error)));
    send(guest, text_of(refused));
  }
  if (const auto visitor = visitors_.find(guest); visitor != visitors_.end())
    visitor->second.peer->go_on();
}

void Hall::send(Guest guest, const Text& text) {
  if (const auto visitor = visitors_.find(guest); visitor != visitors_.end())
    visitor->second.peer->send(text);
}

void Hall::collapse(Table& table, const std::exception_ptr& error) {
  if (!is_refusal(error)) log_(for_log(table.id()) + " is put away: " + cause_of(error));
  for (auto& [guest, visitor] : visitors_) {
    if (visitor.table.get() != &table) continue;
    visitor.table.reset();
    visitor.peer->hang_up();
  }
  tables_.erase(table.id());
}

void Hall::hang_up_on_all() {
  for (auto& [guest, visitor] : visitors_) visitor.peer->hang_up();
}

void Hall::tick() {
  const double now = steady_seconds();
  for (auto& [id, table] : tables_) table->watch_alarm(now);
  if (now >= next_clearing_) {
    next_clearing_ = now + 1;
    clear_tables(now);
  }
  if (now >= next_removal_) {
    next_removal_ = now + kSecondsOfDay;
    remove_old_games();
  }
}

void Hall::clear_tables(double now) {
  const double patience = around_.memory.share_used() > kCrowdedMemory ? 1 : kSecondsInMemory;
  std::unordered_set<const Table*> attended;
  for (const auto& [guest, visitor] : visitors_) attended.insert(visitor.table.get());
  std::vector<std::shared_ptr<Table>> cleared;
  std::erase_if(tables_, [&](const auto& entry) {
    const bool goes =
        !attended.contains(entry.second.get()) && entry.second->seconds_at_rest(now) > patience;
    if (goes) cleared.push_back(entry.second);
    return goes;
  });
  // Freeing a huge board takes a while.
  if (!cleared.empty())
    staff_.run(
        Staff::Crew::Heavy, [cleared = std::move(cleared)] {}, [](const std::exception_ptr&) {});
}

void Hall::remove_old_games() {
  const auto removed = std::make_shared<std::int64_t>();
  staff_.file(
      [removed, days = limits_.keep_days](Store& store) {
        *removed = store.count_games();
        store.remove_games_older_than(days);
        *removed -= store.count_games();
      },
      [removed, this](const std::exception_ptr& error) {
        if (error) return log_("old games could not be removed: " + cause_of(error));
        games_ -= *removed;
        if (*removed > 0) log_(fmt::format("old games removed: {}", *removed));
      });
}

}  // namespace golad::net
