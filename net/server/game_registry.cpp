#include "net/server/game_registry.h"

#include <fmt/core.h>

#include "net/protocol/link.h"
#include "net/server/opening.h"

namespace golad::net {
namespace {

/// A longer message is not read on the server's thread.
constexpr std::size_t kShortMessage = 4096;
/// How long a game that nobody is at stays loaded.
constexpr double kSecondsInMemory = 600;
constexpr double kCrowdedMemory = 0.5;
/// After a restart, all running clocks come due at once.
constexpr int kMostRoomsOpenedInTick = 20;
constexpr double kSecondsOfDay = 86'400;

/// An id lets anyone watch, so the log has only its start.
std::string for_log(const std::string& game) { return "game " + game.substr(0, 6); }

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
  } catch (const DamagedGame&) {
    return refused(code::kUnavailable, "that game is damaged on the server, whose log says how");
  } catch (const std::exception&) {
    return refused(code::kUnavailable, "the server failed at that, and its log says why");
  }
}

bool is_for_rematch(const Request& request) {
  const auto* offer = std::get_if<Offer>(&request);
  return offer != nullptr && offer->what == Proposal::Rematch;
}

RoomRunner::Job::Kind kind_of(const Request& request) {
  using Kind = RoomRunner::Job::Kind;
  if (std::holds_alternative<Join>(request) || std::holds_alternative<Sit>(request))
    return Kind::Entry;
  return std::holds_alternative<AskBoard>(request) ? Kind::Request : Kind::Event;
}

}  // namespace

GameRegistry::GameRegistry(const std::filesystem::path& folder, const Limits& limits,
                           const Post& post, Log log)
    : limits_(limits),
      log_(std::move(log)),
      store_(folder),
      games_(store_.count_games()),
      store_queue_(store_, post),
      pools_(post),
      services_{pools_,
                store_queue_,
                GameMemory(limits.memory),
                limits.seconds_to_come_back,
                std::bind_front(&GameRegistry::run_with_memory, this),
                health_,
                [this](const Effects& effects) {
                  games_ += effects.adds_game ? 1 : 0;
                  for (const auto& message : effects.messages) send(message.first, message.second);
                },
                std::bind_front(&GameRegistry::disconnect_all, this)} {
  for (const std::string& game : store_.games_with_running_clocks()) {
    const auto runner = runners_[game] = std::make_shared<RoomRunner>(game, services_);
    runner->restart_clock(steady_seconds());
  }
}

ConnectionId GameRegistry::add_connection(Peer& peer, const Caller& caller) {
  sessions_[++last_connection_] = {&peer, caller};
  return last_connection_;
}

void GameRegistry::leave(ConnectionId connection) {
  const auto entry = sessions_.extract(connection);
  if (!entry) return;
  Session& session = entry.mapped();
  session.stop.request_stop();
  if (session.sitting_at) session.sitting_at->drop_requests_of(connection);
  if (session.runner && !session.runner->drop_requests_of(connection)) {
    session.runner->add({RoomRunner::Job::Kind::Event, session.caller,
                         [connection](Room& room) { return room.leave(connection); }});
  }
}

void GameRegistry::receive(ConnectionId connection, std::string text, double arrival) {
  const bool is_long = text.size() > kShortMessage;
  const auto request = std::make_shared<Request>();
  auto read = [request, text = std::move(text)] { *request = read_request(text); };
  const auto then = [=, this](const std::exception_ptr& error) {
    if (!sessions_.contains(connection)) return;
    if (error) return conclude(connection, "", error);
    try {
      take(connection, request, arrival);
    } catch (const BadInput&) {
      conclude(connection, type_of(*request), std::current_exception());
    }
  };
  if (!is_long) return then(error_of(read));
  const Session& session = sessions_.at(connection);
  pools_.run(WorkerPools::Pool::Heavy, session.caller, std::move(read), then,
             session.stop.get_token());
}

void GameRegistry::take(ConnectionId connection, const std::shared_ptr<const Request>& request,
                        double arrival) {
  Session& session = sessions_.at(connection);
  if (!session.has_greeted || std::holds_alternative<Hello>(*request))
    return greet(session, *request);
  if (std::holds_alternative<Create>(*request)) return create(connection, request);
  if (std::holds_alternative<List>(*request)) return list(connection);

  const auto* join = std::get_if<Join>(request.get());
  const auto* sit = std::get_if<Sit>(request.get());
  if (join != nullptr && session.runner)
    throw Refusal(code::kInvalid, "this connection is at a game already");
  if (join != nullptr) session.runner = runner_of(join->game)->attend();
  if (is_for_rematch(*request)) check_room_for_game();
  if (is_for_rematch(*request) || sit != nullptr) session.peer->spend_game(false);
  if (sit != nullptr) session.sitting_at = runner_of(sit->game)->attend();
  const std::shared_ptr runner = sit != nullptr ? session.sitting_at : session.runner;
  if (!runner) throw Refusal(code::kInvalid, "join a game first");
  runner->add({kind_of(*request), session.caller,
               [=](Room& room) { return room.receive(connection, *request, arrival); }, connection,
               [=, this](const std::exception_ptr& error) {
                 if (const auto still_here = sessions_.find(connection);
                     still_here != sessions_.end()) {
                   still_here->second.sitting_at.reset();
                   if (error && join != nullptr) still_here->second.runner.reset();
                 }
                 conclude(connection, type_of(*request), error);
               }});
}

void GameRegistry::greet(Session& session, const Request& request) {
  const auto* hello = std::get_if<Hello>(&request);
  if (hello == nullptr) throw Refusal(code::kInvalid, "the first message must be hello");
  session.has_greeted = hello->protocol == kProtocol;
  if (session.has_greeted) {
    session.peer->send(text_of(*hello));
    if (hello->heartbeat) session.peer->begin_heartbeat();
    return session.peer->go_on();
  }
  session.peer->send(text_of(Refused{
      "hello", std::string(code::kVersion),
      fmt::format("the server speaks protocol {}, and this client {}; the {} needs a later GOLAD",
                  kProtocol, hello->protocol, hello->protocol > kProtocol ? "server" : "client")}));
  session.peer->close();
}

void GameRegistry::check_room_for_game() const {
  if (games_ >= limits_.games)
    throw Refusal(code::kLimit,
                  fmt::format("the server holds {} games, which is its limit", games_));
}

void GameRegistry::create(ConnectionId connection, const std::shared_ptr<const Request>& request) {
  check_room_for_game();
  const Session& session = sessions_.at(connection);
  const Caller caller = session.caller;
  session.peer->spend_game(true);
  ++games_;
  const auto game = std::make_shared<NewGame>();
  const auto finish = [=, this](const std::exception_ptr& error) {
    if (error) {
      --games_;
    } else {
      const std::string& id = game->stored.id;
      log_(for_log(id) + " is made: " + game->stored.summary);
      runners_.emplace(id, std::make_shared<RoomRunner>(id, services_, std::move(game->room)));
      send(connection, text_of(game->reply));
    }
    conclude(connection, "create", error);
  };
  run_with_memory(
      caller,
      [=, limits = limits_, memory = services_.memory] {
        *game = create_room(std::get<Create>(*request), limits, memory, steady_seconds, caller);
      },
      [=, this](const std::exception_ptr& error) {
        if (error) return finish(error);
        // Nobody would ever have the game's secrets.
        if (!sessions_.contains(connection)) return finish(std::make_exception_ptr(Cancelled()));
        store_queue_.add(
            caller, [game](Store& store) { store.add_game(game->stored); },
            [=, this](const std::exception_ptr& fault) {
              health_.note_commit(fault != nullptr, steady_seconds());
              finish(fault);
            });
      },
      session.stop.get_token());
}

void GameRegistry::run_with_memory(const Caller& caller, const Work& work, const Done& done,
                                   const std::stop_token& stop) {
  const auto retry = [=, this](const std::exception_ptr& /*never*/) {
    pools_.run(WorkerPools::Pool::Quick, caller, work, done, stop);
  };
  pools_.run(
      WorkerPools::Pool::Quick, caller, work,
      [=, this](const std::exception_ptr& error) {
        if (!is_error<MemoryFull>(error) || !unload_rooms(0, caller, retry)) done(error);
      },
      stop);
}

void GameRegistry::list(ConnectionId connection) {
  const auto open = std::make_shared<Games>();
  const auto answer = [=, this](const std::exception_ptr& error) {
    const double now = steady_seconds();
    for (OpenGame& game : open->games) {
      const auto runner = runners_.find(game.game);
      if (runner == runners_.end()) continue;
      const Attendance& attendance = runner->second->attendance();
      game.is_host_away = !attendance.is_host_here;
      for (const double until : attendance.seats_held_until) game.open_seats -= until > now ? 1 : 0;
    }
    std::erase_if(open->games, [](const OpenGame& game) { return game.open_seats <= 0; });
    if (error) return conclude(connection, "list", error);
    const auto text = std::make_shared<Text>();
    const auto session = sessions_.find(connection);
    if (session == sessions_.end()) return;
    pools_.run(
        WorkerPools::Pool::Quick, session->second.caller, [=] { *text = text_of(*open); },
        [=, this](const std::exception_ptr& fault) {
          if (!fault) send(connection, *text);
          conclude(connection, "list", fault);
        });
  };
  store_queue_.add(
      sessions_.at(connection).caller, [open](Store& store) { open->games = store.open_games(); },
      answer);
}

std::shared_ptr<RoomRunner> GameRegistry::runner_of(const std::string& game) {
  if (game.size() != kGameDigits)
    throw Refusal(code::kUnknownGame, "there is no such game on this server");
  std::shared_ptr<RoomRunner>& runner = runners_[game];
  if (!runner) runner = std::make_shared<RoomRunner>(game, services_);
  return runner;
}

void GameRegistry::conclude(ConnectionId connection, std::string_view request,
                            const std::exception_ptr& error) {
  if (error) {
    const Refused refused = refused_for(request, error);
    if (refused.code == code::kUnavailable && log_lines_.spend(steady_seconds()))
      log_(fmt::format("a request to {} failed: {}", request, cause_of(error)));
    send(connection, text_of(refused));
  }
  if (const auto session = sessions_.find(connection); session != sessions_.end())
    session->second.peer->go_on();
}

void GameRegistry::send(ConnectionId connection, const Text& text) {
  if (const auto session = sessions_.find(connection); session != sessions_.end())
    session->second.peer->send(text);
}

void GameRegistry::disconnect_all(RoomRunner& runner, const std::exception_ptr& error) {
  if (log_lines_.spend(steady_seconds()))
    log_(for_log(runner.id()) + " is put away: " + cause_of(error));
  for (auto& [connection, session] : sessions_) {
    if (session.runner.get() != &runner) continue;
    session.runner.reset();
    session.peer->close();
  }
}

void GameRegistry::check_health(HealthCheck::Report report) {
  health_.ask(std::move(report), steady_seconds());
}

void GameRegistry::stop_work() {
  for (auto& [connection, session] : sessions_) session.stop.request_stop();
  for (auto& [id, runner] : runners_) runner->stop_work();
}

void GameRegistry::close_all() {
  stop_work();
  for (auto& [connection, session] : sessions_) session.peer->close();
}

void GameRegistry::tick() {
  const double now = steady_seconds();
  health_.tick(now);
  for (int opened = 0; auto& [id, runner] : runners_) {
    const bool must_open = !runner->has_room();
    if (must_open && opened == kMostRoomsOpenedInTick) continue;
    if (runner->watch_alarm(now) && must_open) ++opened;
  }
  if (now >= next_idle_check_) {
    next_idle_check_ = now + 1;
    remove_idle_runners(now);
  }
  if (now >= next_removal_) {
    next_removal_ = now + kSecondsOfDay;
    remove_old_games();
  }
}

bool GameRegistry::unload_rooms(double seconds, const Caller& caller, Done done) {
  const double now = steady_seconds();
  std::vector<std::shared_ptr<Room>> rooms;
  for (auto& [id, runner] : runners_) {
    if (std::shared_ptr room = runner->take_idle_room(now, seconds))
      rooms.push_back(std::move(room));
  }
  if (rooms.empty()) return false;
  // Freeing a huge board takes a while.
  pools_.run(
      WorkerPools::Pool::Heavy, caller, [rooms = std::move(rooms)] {}, std::move(done));
  return true;
}

void GameRegistry::remove_idle_runners(double now) {
  unload_rooms(services_.memory.share_used() > kCrowdedMemory ? 1 : kSecondsInMemory, {},
               [](const std::exception_ptr&) {});
  for (auto& [id, runner] : runners_) runner->stop_unattended_work(now);
  std::erase_if(runners_, [](const auto& entry) { return entry.second->is_blank(); });
}

void GameRegistry::remove_old_games() {
  const auto removed = std::make_shared<std::int64_t>();
  store_queue_.add(
      {},
      [removed, days = limits_.keep_days](Store& store) {
        *removed = store.remove_games_older_than(days);
      },
      [removed, this](const std::exception_ptr& error) {
        if (error) return log_("old games could not be removed: " + cause_of(error));
        games_ -= *removed;
        if (*removed > 0) log_(fmt::format("old games removed: {}", *removed));
      });
}

}  // namespace golad::net
