#include "core/board/geometry.h"

#include "core/io/text.h"
#include "core/io/value_parsers.h"

namespace golad {

Size parse_size(std::string_view text) {
  const std::size_t by = text.find_first_of("xX");
  const auto side = [](std::string_view part) {
    return static_cast<std::int64_t>(parse_whole(trimmed(part)).value_or(0));
  };
  const Size size{side(text.substr(0, by)), side(text.substr(by + 1))};
  if (size.width > 0 && size.height > 0) return size;
  fail_expecting("a width and a height of 1 or more, such as 640x480", text);
}

}  // namespace golad
