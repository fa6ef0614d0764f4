#pragma once

#include "cli/options/options.h"
#include "cli/output/terminal.h"
#include "net/client/doorbell.h"

// What the commands that talk to a server share.

namespace golad::cli {

inline void add_server(Options& options, std::optional<net::Address>& server) {
  options.add("SERVER", "", "Its address, such as http://127.0.0.1:8080",
              [&](const std::string& text) { server = net::parse_address(text); });
}

inline void add_name(Options& options, std::optional<std::string>& name) {
  options.add("--name", "TEXT", "What the others see you as", [&](const std::string& text) {
    net::check_length("a name", text, net::kLongestName);
    name = text;
  });
}

/// Waits for the server's answer, or for Ctrl-C.
template <class Result>
[[nodiscard]] Result ask_server(const std::optional<net::Address>& server,
                                const net::Request& request) {
  if (!server) throw BadInput("name a server, such as http://127.0.0.1:8080");
  net::Doorbell doorbell;
  net::Errand<Result> errand(*server, request, doorbell.reach());
  for (;; doorbell.wait()) {
    if (std::optional result = errand.poll()) return std::move(*result);
    if (interrupted()) throw Interrupted("interrupted");
  }
}

}  // namespace golad::cli
