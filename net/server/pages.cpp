#include "net/server/pages.h"

#include <algorithm>
#include <fstream>
#include <sstream>

#include "core/base/error.h"
#include "core/platform/memory.h"
#include "core/platform/serving.h"
#include "net/protocol/link.h"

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

constexpr std::string_view kNoSuchPage =
    "<!doctype html><html lang=en><meta name=viewport content=width=device-width>"
    "<title>GOLAD</title><p>There is no such page on this GOLAD server."
    "<p>If you were sent a link to a game, it has been damaged on its way. A whole one ends in "
    "/game/, 24 letters and digits, and for a seat # and 32 more. Ask for it again.</html>\n";

std::string_view type_of_file(std::string_view name) {
  if (name.ends_with(".html")) return kHtml;
  if (name.ends_with(".txt")) return kText;
  if (name.ends_with(".js")) return "text/javascript; charset=utf-8";
  if (name.ends_with(".json")) return "application/json";
  if (name.ends_with(".png")) return "image/png";
  if (name.ends_with(".css")) return "text/css; charset=utf-8";
  return name.ends_with(".svg") ? "image/svg+xml" : "application/octet-stream";
}

}  // namespace

Page plain_page(unsigned status, std::string_view text) { return {status, kText, text}; }

Site::Site(const fs::path& folder) {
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
    files_[entry.path().lexically_relative(folder).generic_string()] = std::move(content).str();
  }
}

Page Site::page_at(std::string_view target) const {
  std::string_view path = target.substr(0, target.find('?'));
  const std::string_view query = target.substr(path.size());
  // A game's link brings the first page, which then asks for the rest from where it is.
  const bool is_among_games = path.starts_with(kGamePath);
  path.remove_prefix(is_among_games ? kGamePath.size() : std::min<std::size_t>(path.size(), 1));
  const std::size_t slash = path.find('/');
  if (is_among_games && slash != std::string_view::npos && slash >= kGameDigits) {
    // The rest of the page would not be found from there. A browser keeps what follows the #, and
    // a relative address keeps any path that a proxy has put in front.
    Page moved = plain_page(302, "");
    for (auto steps = std::ranges::count(path, '/'); steps > 0; --steps) moved.location += "../";
    moved.location.append(path.substr(0, slash)).append(query);
    return moved;
  }
  // The page repairs a damaged link, or says what is wrong with it.
  if (path.empty() || (is_among_games && slash == std::string_view::npos && !files_.contains(path)))
    path = kIndex;
  const auto file = files_.find(path);
  if (file == files_.end()) return {404, kHtml, kNoSuchPage};
  return {200, type_of_file(path),       file->second, path.find('/') != std::string_view::npos,
          {},  path.starts_with("embed")};
}

fs::path usual_site_folder() {
  for (const fs::path& folder : installed_site_folders()) {
    if (std::error_code absent; exists(folder / kIndex, absent)) return folder;
  }
  return {};
}

}  // namespace golad::net
