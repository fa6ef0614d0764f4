#include "viewer/ui/state/head_lines.h"

#include <fmt/format.h>

#include "core/base/error.h"
#include "core/io/text.h"

namespace golad::viewer {

HeadLines::HeadLines(TextReader& text) : source_(text.name()) {
  // Room for a turn of millions of actions.
  constexpr std::size_t kLongestLine = 100'000'000;
  text.rewind();
  for (text.skip_space(); text.peek() == '#'; text.skip_space())
    lines_.push_back(text.take_line(kLongestLine));
}

bool HeadLines::has_format(std::string_view format) const {
  const std::string version = first(fmt::format("GOLAD {}", format));
  if (!version.empty() && version != "1")
    throw BadInput(source_ + ": saved by a later version of GOLAD");
  return !version.empty();
}

std::vector<std::string> HeadLines::all(std::string_view key) const {
  const std::string start = fmt::format("# {} ", key);
  std::vector<std::string> values;
  for (const std::string& line : lines_) {
    if (line.starts_with(start)) values.push_back(line.substr(start.size()));
  }
  return values;
}

std::string HeadLines::first(std::string_view key) const {
  const std::vector values = all(key);
  return values.empty() ? "" : values.front();
}

void write_head_line(const Sink& sink, std::string_view key, std::string_view value) {
  if (!value.empty()) sink(fmt::format("# {} {}\n", key, printable(value)));
}

}  // namespace golad::viewer
