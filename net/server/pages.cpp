#include "net/server/pages.h"

#include <fmt/core.h>

#include "net/protocol/messages.h"

namespace golad::net {
namespace {

Page notice(std::string_view paragraphs) {
  return {200, "text/html; charset=utf-8",
          fmt::format("<!doctype html><html lang=en><meta name=viewport content=width=device-width>"
                      "<title>GOLAD</title><h1>The Game of Life and Death</h1>{}</html>\n",
                      paragraphs)};
}

}  // namespace

Page plain_page(unsigned status, std::string_view text) {
  return {status, "text/plain; charset=utf-8", std::string(text) + '\n'};
}

Page page_at(std::string_view path) {
  if (path == "/health")
    return {200, "application/json",
            fmt::format("{{\"status\":\"ok\",\"protocol\":{}}}\n", kProtocol)};
  if (path == "/") {
    return notice(
        "<p>This is a game server. To see its open games, choose <b>Join a game</b> in GOLAD, and "
        "paste this page's address.");
  }
  if (path.starts_with("/game/")) {
    return notice(
        "<p>This is a link to a game. Copy all of this page's address, choose <b>Join a game</b> "
        "in "
        "GOLAD, and paste it.<p>In a terminal: <code>golad play ADDRESS</code>");
  }
  return plain_page(404, "There is no such page.");
}

}  // namespace golad::net
