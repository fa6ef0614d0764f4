#include "viewer/online/state/ticket.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/error.h"
#include "core/board/cell.h"
#include "core/io/text.h"
#include "core/io/value_parsers.h"
#include "core/platform/atomic_file.h"

namespace golad::viewer {
namespace {

constexpr std::string_view kTicketHeading = "GOLAD link 1";
constexpr std::string_view kNoSecret = "ai";

/// The words after `key` on the next line.
std::vector<std::string> read_entry(TextReader& text, std::string_view key, std::size_t most) {
  text.skip_comments();
  const std::string line = lowercase(text.take_line());
  const std::vector words = split(line);
  if (words.size() < 2 || words.size() > most + 1 || words[0] != key)
    text.fail(fmt::format("expected \"{}\" and its value", key));
  return {words.begin() + 1, words.end()};
}

}  // namespace

Ticket Ticket::for_rematch(std::string game) const {
  Ticket next = *this;
  next.link.game = std::move(game);
  if (!secrets.empty())
    std::rotate(next.secrets.begin(), next.secrets.end() - 1, next.secrets.end());
  return next;
}

Ticket read_ticket(TextReader text) {
  const std::vector heading = read_entry(text, "golad", 2);
  if (heading != std::vector<std::string>{"link", "1"})
    text.fail(
        fmt::format("expected \"{}\"; a later version of GOLAD may have saved it", kTicketHeading));
  text.skip_comments();
  const std::string link = text.take_line();
  Ticket ticket{at_place(text.place(), [&] { return net::parse_link(link); })};
  const std::string venue = read_entry(text, "on", 1)[0];
  ticket.venue =
      static_cast<Venue>(at_place(text.place(), [&] { return parse_choice(venue, kVenueNames); }));
  text.skip_comments();
  if (text.peek() == TextReader::kEnd) return ticket;
  for (const std::string& secret : read_entry(text, "seats", kMaxColors)) {
    const std::string seat = to_string(net::Link{ticket.link.server, ticket.link.game, secret});
    ticket.secrets.push_back(secret == kNoSecret ? "" : at_place(text.place(), [&] {
      return net::parse_link(seat).secret;
    }));
  }
  text.skip_comments();
  if (text.peek() != TextReader::kEnd) text.fail("there is more after the \"seats\" line");
  return ticket;
}

void save_ticket(const std::filesystem::path& file, const Ticket& ticket) {
  create_directories(file.parent_path());
  permissions(file.parent_path(), std::filesystem::perms::owner_all);
  write_file(file, [&](const Sink& sink) {
    sink(fmt::format("{}\n{}\non {}\n", kTicketHeading, to_string(ticket.link),
                     kVenueNames[static_cast<int>(ticket.venue)]));
    if (ticket.secrets.empty()) return;
    sink("seats");
    for (const std::string& secret : ticket.secrets)
      sink(fmt::format(" {}", secret.empty() ? kNoSecret : secret));
    sink("\n");
  });
}

}  // namespace golad::viewer
