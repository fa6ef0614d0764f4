#include "viewer/shell/state/sharing.h"

#include "core/formats/writers.h"
#include "net/protocol/text_link.h"

namespace golad::viewer {
namespace {

void copy_link(Inbox& inbox, const std::string& site,
               const std::function<void(const Sink&)>& write) {
  if (site.empty()) {
    throw BadInput(
        "A link needs a server with the viewer for browsers. Name one in Play a friend, first.");
  }
  inbox.post([&inbox, link = net::link_holding(site, write)] { inbox.to_clipboard = link; });
  inbox.announce("The link is on the clipboard.");
}

}  // namespace

void copy_link_to_game(App& app, const std::string& site) {
  app.game_model().thread().consult([&inbox = app.inbox(), site](const Game& game) {
    copy_link(inbox, site, [&](const Sink& sink) { write_record(record_of(game), sink); });
  });
}

void copy_link_to_board(App& app, const std::string& site) {
  app.sandbox().thread().act([&inbox = app.inbox(), site](Timeline& timeline) {
    copy_link(inbox, site, [&](const Sink& sink) { write_rle(timeline.board(), sink); });
  });
}

}  // namespace golad::viewer
