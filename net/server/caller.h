#pragma once

#include <string>

namespace golad::net {

/// Whom connections, games, time and memory are charged to. The default is the server itself.
struct Caller {
  /// A network address, or for IPv6 its first half.
  std::string address{};
  /// The machine that has named this address, if it is no proxy that the server was told of. It
  /// could name any, so all that it names have a limit in common.
  std::string relay{};
  bool is_this_machine = false;
  /// No limit by address holds for it.
  bool is_trusted = true;
};

}  // namespace golad::net
