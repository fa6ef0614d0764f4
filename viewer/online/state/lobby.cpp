#include "viewer/online/state/lobby.h"

#include <utility>

#include "core/io/text.h"
#include "core/platform/serving.h"

namespace golad::viewer {

Lobby::Lobby(GameModel& model, Inbox& inbox, const std::filesystem::path& state_folder,
             net::Connect connect, std::uint16_t hosting_port)
    : model_(model),
      inbox_(inbox),
      server_folder_(state_folder / "hosted"),
      own_games_(state_folder),
      connect_(std::move(connect)),
      hosting_port_(hosting_port) {}

net::ClientHooks Lobby::hooks() const {
  return {[&inbox = inbox_] { inbox.wake(); }, connect_};
}

void Lobby::attempt(const std::function<void()>& job) {
  try {
    job();
  } catch (const net::FolderInUse&) {
    inbox_.report(Failure("Another GOLAD window is hosting. Host from that one, or close it."));
  } catch (const std::runtime_error& error) {
    cancel();
    inbox_.report(BadInput(capitalized(printable(error.what())) + '.'));
  }
}

void Lobby::check_name() const {
  net::check_length("a name", model_.preferences().name, net::kLongestName);
}

template <class Result>
void Lobby::run_errand(std::string_view doing, const net::Address& server,
                       const net::Request& request, std::function<void(const Result&)> use) {
  errand_name_ = doing;
  poll_errand_ = [errand = std::make_shared<net::SingleRequest<Result>>(server, request, hooks()),
                  use = std::move(use)] {
    const std::optional result = errand->poll();
    if (result) use(*result);
    return result.has_value();
  };
}

net::Address Lobby::own_server(Venue venue, std::uint16_t port) {
  if (server_ && venue == server_venue_) return server_->address();
  if (venue == Venue::ThisNetwork) {
    const std::vector addresses = network_addresses();
    if (addresses.empty()) throw Failure("this machine is on no network");
    network_address_ = addresses.front();
  }
  net::ServerOptions options{.folder = server_folder_,
                             .listen = venue == Venue::ThisNetwork ? "0.0.0.0" : "127.0.0.1",
                             .port = server_ ? server_->address().port : port,
                             .only_this_machine_hosts = true};
  server_.reset();
  try {
    server_.emplace(options);
  } catch (const net::PortFailure&) {
    options.port = 0;
    server_.emplace(options);
  }
  server_venue_ = venue;
  return server_->address();
}

net::Address Lobby::address_for_guests(const Ticket& ticket) const {
  net::Address address = ticket.link.server;
  if (ticket.venue == Venue::ThisNetwork && server_) address.host = network_address_;
  return address;
}

void Lobby::host(const Record& game, std::optional<int> seat, HostChoices choices) {
  attempt([&] {
    check_name();
    const Venue venue = model_.preferences().venue;
    const bool is_elsewhere = venue == Venue::Server;
    const net::Address server = is_elsewhere ? net::parse_address(model_.preferences().server)
                                             : own_server(venue, hosting_port_);
    const net::Create request{to_string(game), choices.hints, choices.is_public && is_elsewhere,
                              seat};
    run_errand<net::Created>("Making the game…", server, request,
                             [=, this](const net::Created& created) {
                               const net::Invitation links(server, created);
                               Ticket ticket{links.watch, venue};
                               for (const auto& link : links.seats)
                                 ticket.secrets.push_back(link ? link->secret : "");
                               if (seat && *seat < std::ssize(ticket.secrets))
                                 ticket.link.secret = ticket.secrets[*seat];
                               join(ticket);
                               arrival_ = Arrival::AsHost;
                             });
  });
}

void Lobby::enter(std::string_view address) {
  attempt([&] {
    if (net::names_game(address)) return join({net::parse_link(address)});
    open_games_.reset();
    listed_server_ = net::parse_address(address);
    run_errand<net::Games>(
        "Asking for its games…", listed_server_, net::List{}, [this](const net::Games& open) {
          open_games_.emplace();
          for (const net::OpenGame& game : open.games)
            open_games_->push_back(
                {game, own_games_.has(game.game), own_games_.ticket_to(game.game)});
        });
  });
}

void Lobby::sit(const std::string& game) {
  attempt([&] {
    if (const std::optional ticket = own_games_.ticket_to(game))
      return join(read_ticket(TextReader(*ticket)));
    check_name();
    run_errand<net::Seated>("Taking a seat…", listed_server_, net::Sit{game},
                            [=, this](const net::Seated& seated) {
                              enter(to_string(net::Link{listed_server_, game, seated.secret}));
                            });
  });
}

void Lobby::watch(const std::string& game) { enter(to_string(net::Link{listed_server_, game})); }

void Lobby::join(Ticket ticket) {
  attempt([&] {
    check_name();
    if (ticket.venue != Venue::Server) {
      const std::uint16_t port = ticket.link.server.port;
      try {
        ticket.link.server = own_server(ticket.venue, port);
      } catch (const net::FolderInUse&) {  // NOLINT(bugprone-empty-catch): another window serves it
      }
      if (ticket.link.server.port != port)
        inbox_.announce("The game's port was taken, so its links have changed. Invite shows them.");
    }
    arrival_ = Arrival::AsGuest;
    joining_ = std::make_shared<OnlineSession>(model_, ticket, hooks());
    model_.expect(joining_);
  });
}

void Lobby::cancel() {
  poll_errand_ = nullptr;
  if (can_cancel() && std::exchange(joining_, nullptr)) model_.expect(nullptr);
}

Lobby::Arrival Lobby::update() {
  if (auto* game = model_.session_as<OnlineSession>();
      game != nullptr && std::exchange(game->goes_to_rematch, false))
    enter_rematch(*game);
  if (const auto poll = poll_errand_) {
    attempt([&] {
      if (poll()) poll_errand_ = nullptr;
    });
  }
  if (!joining_) return Arrival::None;
  if (joining_.get() == &model_.session()) {
    joining_.reset();
    return arrival_;
  }
  joining_->poll(false);
  if (joining_->has_lost_seat()) attempt([this] { forget_ticket(joining_->ticket()); });
  if (joining_ && joining_->has_failed()) joining_.reset();
  return Arrival::None;
}

void Lobby::forget_ticket(const Ticket& ticket) const {
  const std::optional file = own_games_.ticket_to(ticket.link.game);
  if (!file || read_ticket(TextReader(*file)).link.secret != ticket.link.secret) return;
  remove(*file);
  model_.library().remove(file->stem().string());
}

void Lobby::enter_rematch(const OnlineSession& game) {
  // Its name came from elsewhere, and will be a file's.
  attempt([&] {
    const std::string link = to_string(net::Link{game.ticket().link.server, *game.state().rematch});
    join(game.ticket().for_rematch(net::parse_link(link).game));
  });
}

std::string_view Lobby::waiting() const {
  return poll_errand_   ? errand_name_
         : !joining_    ? ""
         : can_cancel() ? "Connecting…"
                        : "Loading the game…";
}

}  // namespace golad::viewer
