#include "viewer/sandbox/state/outlook.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdlib>

#include "core/io/text.h"
#include "core/universe/pattern.h"

namespace golad::viewer {
namespace {

constexpr std::array<std::string_view, 6> kToolWords{"move",   "draw", "erase",
                                                     "select", "line", "rectangle"};

}  // namespace

std::string text_of(const Outlook& outlook) {
  return fmt::format("{} {} {} {}", outlook.center.x, outlook.center.y, outlook.zoom,
                     kToolWords[static_cast<int>(outlook.tool)]);
}

std::optional<Outlook> outlook_in(std::string_view text) {
  const std::vector words = split(text);
  if (words.size() != 4) return std::nullopt;
  const std::optional x = parse_number<std::int64_t>(words[0]);
  const std::optional y = parse_number<std::int64_t>(words[1]);
  const double zoom = std::strtod(std::string(words[2]).c_str(), nullptr);
  const auto tool = std::ranges::find(kToolWords, words[3]) - kToolWords.begin();
  if (x && y && kPlane.contains(Point{*x, *y}) && zoom > 0 && tool < std::ssize(kToolWords))
    return Outlook{{*x, *y}, zoom, static_cast<Tool>(tool)};
  return std::nullopt;
}

}  // namespace golad::viewer
