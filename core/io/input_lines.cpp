#include "core/io/input_lines.h"

#include <algorithm>
#include <cstdio>

#include "core/io/utf8.h"
#include "core/platform/console.h"

namespace golad {
namespace {

/// What has been read of standard input. The next line begins at `start`.
struct UnreadInput {
  /// False at the end of the input.
  bool refill() {
    const std::string bytes = read_some_input();
    // A typed line must come out whole, whatever bytes are in it.
    text = bytes.ends_with('\n') ? decoder.decode_whole(bytes) : decoder.decode(bytes);
    start = 0;
    return !bytes.empty() || !text.empty();
  }

  Utf8Decoder decoder;
  std::string text;
  std::size_t start = 0;
};

UnreadInput& unread_input() {
  static UnreadInput unread;
  return unread;
}

}  // namespace

bool has_input_ready() {
  const UnreadInput& unread = unread_input();
  return unread.text.find('\n', unread.start) != std::string::npos || can_read_input_at_once();
}

bool read_input_line(std::string& line, std::size_t most) {
  std::fflush(stdout);
  UnreadInput& unread = unread_input();
  line.clear();
  for (std::size_t end = std::string::npos; end == std::string::npos;) {
    if (unread.start == unread.text.size() && !unread.refill()) return !line.empty();
    end = unread.text.find('\n', unread.start);
    line.append(unread.text, unread.start, end - unread.start);
    line.resize(std::min(line.size(), most));
    unread.start = end == std::string::npos ? unread.text.size() : end + 1;
  }
  if (line.ends_with('\r')) line.pop_back();
  return true;
}

}  // namespace golad
