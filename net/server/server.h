#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/base/error.h"
#include "net/protocol/link.h"
#include "net/server/limits.h"

namespace golad::net {

struct ServerOptions {
  std::filesystem::path folder{};
  /// An IP address of this machine, or 0.0.0.0 or :: for all.
  std::string listen = "127.0.0.1";
  /// Port 0 is any that is free.
  std::uint16_t port = 0;
  /// The origins of pages elsewhere that may connect.
  std::vector<std::string> origins{};
  /// IP addresses or ranges whose X-Forwarded-For is believed without reserve.
  std::vector<std::string> proxies{};
  /// IP addresses or ranges for which no limit by address holds.
  std::vector<std::string> trusted{};
  bool only_this_machine_hosts = false;
  Limits limits{};
  /// The viewer for browsers, if not the one beside this program. An empty path is none.
  std::optional<std::filesystem::path> site{};
  /// The log is called on the server's thread, and gets no secret, no name and no chat.
  std::function<void(const std::string&)> log = [](const std::string&) {};
};

/// The port is taken or forbidden, and another may do.
struct PortFailure : Failure {
  using Failure::Failure;
};

/// Another server has the folder.
struct FolderInUse : Failure {
  using Failure::Failure;
};

/// Serves games, on threads of its own, for as long as it lives.
class Server {
 public:
  /// Throws `BadInput` or `Failure`.
  explicit Server(const ServerOptions& options);
  ~Server();

  /// The address at which this machine reaches the server.
  [[nodiscard]] const Address& address() const { return address_; }

 private:
  class Running;
  std::unique_ptr<Running> running_;
  Address address_;
};

}  // namespace golad::net
