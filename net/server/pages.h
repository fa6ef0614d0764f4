#pragma once

#include <string>
#include <string_view>

namespace golad::net {

struct Page {
  unsigned status = 200;
  std::string_view type;
  std::string body;
};

/// What a GET of this path brings.
[[nodiscard]] Page page_at(std::string_view path);

[[nodiscard]] Page plain_page(unsigned status, std::string_view text);

}  // namespace golad::net
