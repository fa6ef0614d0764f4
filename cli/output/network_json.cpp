#include "cli/output/network_json.h"

#include "cli/output/json_values.h"

namespace golad::cli {

void print_json(const net::Address& server) {
  print({{"address", to_string(server)}, {"port", server.port}});
}

void print_json(const net::Invitation& invitation) {
  Json seats = Json::array();
  for (const auto& link : invitation.seats) seats.push_back(link ? Json(to_string(*link)) : Json());
  print({{"seats", seats}, {"watch", to_string(invitation.watch)}});
}

void print_json(const net::Address& server, const net::Games& open) {
  Json list = Json::array();
  for (const net::OpenGame& game : open.games) {
    list.push_back({{"link", to_string(net::Link{server, game.game})},
                    {"host", text_or_null(game.host)},
                    {"summary", game.summary},
                    {"open_seats", game.open_seats}});
  }
  print(list);
}

}  // namespace golad::cli
