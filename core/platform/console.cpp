#include "core/platform/console.h"

#include <cstdio>
#include <utility>

namespace golad {
namespace {

/// What has been read of standard input, from the start of the next line on.
struct UnreadInput {
  std::string bytes;
  std::size_t start = 0;
};

UnreadInput& unread_input() {
  static UnreadInput unread;
  return unread;
}

}  // namespace

bool has_input_ready() {
  const auto& [bytes, start] = unread_input();
  return bytes.find('\n', start) != std::string::npos || can_read_input_at_once();
}

bool read_input_line(std::string& line) {
  std::fflush(stdout);
  auto& [bytes, start] = unread_input();
  line.clear();
  for (bool is_first = true;; is_first = false) {
    if (start == bytes.size()) {
      bytes = read_some_input();
      start = 0;
      if (bytes.empty()) return !is_first;
    }
    const std::size_t end = bytes.find('\n', start);
    line.append(bytes, start, end - start);
    start = end == std::string::npos ? bytes.size() : end + 1;
    if (end != std::string::npos) break;
  }
  if (line.ends_with('\r')) line.pop_back();
  return true;
}

}  // namespace golad
