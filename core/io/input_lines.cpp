#include "core/io/input_lines.h"

#include <cstdio>
#include <optional>

#include "core/io/text.h"
#include "core/io/utf8.h"
#include "core/platform/console.h"

namespace golad {
namespace {

/// What has been read of standard input. The next line begins at `start`.
struct UnreadInput {
  /// False at the end of the input.
  bool refill() {
    const std::string bytes = read_some_input();
    const bool is_first = !decoder;
    if (is_first) decoder.emplace(bytes);
    text = decoder->decode(bytes);
    // A typed line must come out whole, whatever bytes are in it.
    if (bytes.ends_with('\n') && bytes.find('\0') == std::string::npos) text += decoder->decode("");
    start = is_first && text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0;
    return !bytes.empty() || !text.empty();
  }

  std::optional<Utf8Decoder> decoder;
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

bool read_input_line(std::string& line) {
  std::fflush(stdout);
  UnreadInput& unread = unread_input();
  line.clear();
  for (std::size_t end = std::string::npos; end == std::string::npos;) {
    if (unread.start == unread.text.size() && !unread.refill()) return !line.empty();
    end = unread.text.find('\n', unread.start);
    line.append(unread.text, unread.start, end - unread.start);
    unread.start = end == std::string::npos ? unread.text.size() : end + 1;
  }
  if (line.ends_with('\r')) line.pop_back();
  return true;
}

}  // namespace golad
