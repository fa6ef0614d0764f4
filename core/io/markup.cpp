#include "core/io/markup.h"

#include <fmt/core.h>

#include "core/io/text.h"

namespace golad {

std::string as_markup(std::string_view text) {
  std::string markup;
  for (const char c : printable(text)) {
    const bool is_special = std::string_view("<>&'\"").find(c) != std::string_view::npos;
    markup += is_special ? fmt::format("&#{};", int{c}) : std::string(1, c);
  }
  return markup;
}

}  // namespace golad
