#include "net/server/pages.h"

#include <fmt/core.h>

#include <fstream>
#include <sstream>

#include "core/base/error.h"
#include "core/platform/memory.h"
#include "core/platform/serving.h"
#include "net/protocol/messages.h"

namespace golad::net {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kIndex = "index.html";
constexpr std::string_view kHtml = "text/html; charset=utf-8";
constexpr std::string_view kText = "text/plain; charset=utf-8";
constexpr std::uintmax_t kLargestSite = 64 << 20;

constexpr std::string_view kHowToJoin =
    "<!doctype html><html lang=en><meta name=viewport content=width=device-width>"
    "<title>GOLAD</title><h1>The Game of Life and Death</h1>"
    "<p>Copy all of this page's address, choose <b>Join a game</b> in GOLAD, and paste it."
    "<p>In a terminal, <code>golad play ADDRESS</code> plays a game, and <code>golad games "
    "ADDRESS</code> lists a server's."
    "<p>This server lacks the viewer for browsers, which <code>scripts/web</code> builds.</html>\n";

std::string_view type_of_file(std::string_view name) {
  if (name.ends_with(".html")) return kHtml;
  if (name.ends_with(".txt")) return kText;
  if (name.ends_with(".js")) return "text/javascript; charset=utf-8";
  if (name.ends_with(".css")) return "text/css; charset=utf-8";
  return name.ends_with(".svg") ? "image/svg+xml" : "application/octet-stream";
}

}  // namespace

Page plain_page(unsigned status, std::string_view text) { return {status, kText, text}; }

Site::Site(const fs::path& folder)
    : health_(fmt::format("{{\"status\":\"ok\",\"protocol\":{}}}\n", kProtocol)) {
  if (folder.empty()) {
    files_.emplace(kIndex, kHowToJoin);
    return;
  }
  if (!exists(folder / kIndex))
    throw BadInput(folder.string() + " has no index.html; scripts/web builds the site");
  std::uintmax_t bytes = 0;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    if (!entry.is_regular_file()) continue;
    bytes += entry.file_size();
    if (bytes > kLargestSite)
      throw BadInput(folder.string() + ": a site may be " + format_bytes(kLargestSite) +
                     " at most");
    std::ostringstream content;
    if (!(content << std::ifstream(entry.path(), std::ios::binary).rdbuf()) &&
        entry.file_size() > 0)
      throw BadInput("cannot read " + entry.path().string());
    files_[entry.path().lexically_relative(folder)] = std::move(content).str();
  }
}

Page Site::page_at(std::string_view path) const {
  constexpr std::string_view kGames = "/game/";
  // A game's link brings the first page, which then asks for the rest from where it is.
  const bool is_among_games = path.starts_with(kGames);
  path.remove_prefix(is_among_games ? kGames.size() : std::min<std::size_t>(path.size(), 1));
  if (path == "health") return {200, "application/json", health_};
  if (path.empty() || (is_among_games && path.find_first_of("/.") == std::string_view::npos))
    path = kIndex;
  const auto file = files_.find(path);
  if (file == files_.end()) return plain_page(404, "There is no such page.");
  return {200, type_of_file(path), file->second, path.find('/') != std::string_view::npos};
}

fs::path usual_site_folder() {
  const fs::path above = program_file().parent_path().parent_path();
  for (const char* place : {"share/golad/site", "build-web/site"}) {
    if (std::error_code absent; exists(above / place / kIndex, absent)) return above / place;
  }
  return {};
}

}  // namespace golad::net
