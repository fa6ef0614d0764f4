#pragma once

#include <filesystem>
#include "cli/options/options.h"
#include "cli/output/terminal.h"
#include "core/platform/user_folders.h"
#include "net/client/own_games.h"
#include "net/client/reply_waiter.h"
#include "net/protocol/text_link.h"

// What the commands that talk to a server share.

namespace golad::cli {

inline void add_server(CommandSyntax& options, std::optional<net::Address>& server) {
  options.add_value("SERVER", "", "Its address, such as http://127.0.0.1:8080", server,
                    net::parse_address);
}

inline void add_name(CommandSyntax& options, std::optional<std::string>& name) {
  options.add("name", "TEXT", "What the others see you as", [&](const std::string& text) {
    net::check_length("a name", text, net::kLongestName);
    name = text;
  });
}

/// Whether `file` is the link to a game that a server keeps.
[[nodiscard]] inline bool is_on_server(const std::optional<std::string>& file) {
  if (!file || net::holds_text(*file)) return false;
  std::error_code no_file;
  return net::is_url(*file) ||
         (net::is_game_link(*file) && !std::filesystem::exists(*file, no_file));
}

[[nodiscard]] inline net::OwnGames own_games() {
  return net::OwnGames(user_folder(UserFolder::State));
}

/// Waits for the server's answer, or for Ctrl-C.
template <class Result>
[[nodiscard]] Result ask_server(const std::optional<net::Address>& server,
                                const net::Request& request) {
  if (!server) throw BadInput("name a server, such as http://127.0.0.1:8080");
  net::ReplyWaiter waiter;
  net::SingleRequest<Result> pending(*server, request, waiter.hooks());
  for (;; waiter.wait()) {
    if (std::optional result = pending.poll()) return std::move(*result);
    check_interrupt();
  }
}

}  // namespace golad::cli
