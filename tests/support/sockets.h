#pragma once

// Where the sockets of Linux and Windows differ.

#ifdef _WIN32
#include <winsock2.h>
#else
#include <arpa/inet.h>
#include <unistd.h>
#endif

namespace golad {

#ifdef _WIN32
using SocketHandle = SOCKET;
inline constexpr int kBothWays = SD_BOTH;
inline constexpr int kWithoutSignal = 0;
inline void close_socket(SocketHandle socket) { closesocket(socket); }
inline DWORD time_limit_of(int seconds) { return 1000 * seconds; }
#else
using SocketHandle = int;
inline constexpr int kBothWays = SHUT_RDWR;
inline constexpr int kWithoutSignal = MSG_NOSIGNAL;
inline void close_socket(SocketHandle socket) { close(socket); }
inline timeval time_limit_of(int seconds) { return {seconds, 0}; }
#endif

/// For TCP. Receiving fails after so long a silence.
inline SocketHandle open_socket(int seconds_of_patience) {
  const SocketHandle handle = socket(AF_INET, SOCK_STREAM, 0);
  const auto limit = time_limit_of(seconds_of_patience);
  setsockopt(handle, SOL_SOCKET, SO_RCVTIMEO, reinterpret_cast<const char*>(&limit), sizeof limit);
  return handle;
}

}  // namespace golad
