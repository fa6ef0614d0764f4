#include "viewer/ui/state/library_card.h"

#include <fmt/chrono.h>
#include <algorithm>
#include <bit>
#include <cmath>
#include <map>

#include "core/base/arithmetic.h"
#include "core/base/error.h"
#include "core/board/grid_of.h"
#include "core/io/text.h"
#include "core/io/value_parsers.h"
#include "viewer/ui/state/translation.h"

namespace golad::viewer {
namespace {

constexpr std::array<std::string_view, 5> kEntryKinds{"game", "online", "board", "lesson", "form"};
constexpr std::array<std::string_view, 3> kEntryStages{"untouched", "begun", "finished"};

using Amounts = std::array<double, kLiveCells.size()>;

/// A pixel may stand for cells of several colors. This gives how much of each it has, in the mix of
/// two that comes nearest.
Amounts colors_in(Color pixel, const Palette& palette) {
  const Color dead = palette[index_of(Cell::Dead)];
  const auto dot = [dead](Color a, Color b) {
    double sum = 0;
    for (const auto part : {&Color::red, &Color::green, &Color::blue})
      sum += (a.*part - dead.*part) * (b.*part - dead.*part);
    return sum;
  };
  Amounts best{};
  double best_fit = 0;
  for (std::size_t first = 0; pixel != dead && first < best.size(); ++first) {
    for (std::size_t second = first + 1; second < best.size(); ++second) {
      const Color a = palette[index_of(kLiveCells[first])];
      const Color b = palette[index_of(kLiveCells[second])];
      // Least squares, with no amount below zero.
      const double spread = dot(a, a) * dot(b, b) - dot(a, b) * dot(a, b);
      const double of_b =
          std::max(0.0, (dot(pixel, b) * dot(a, a) - dot(pixel, a) * dot(a, b)) / spread);
      const double of_a = std::max(0.0, (dot(pixel, a) - of_b * dot(a, b)) / dot(a, a));
      const double fit = of_a * (2 * dot(pixel, a) - of_a * dot(a, a) - 2 * of_b * dot(a, b)) +
                         of_b * (2 * dot(pixel, b) - of_b * dot(b, b));
      if (fit <= best_fit) continue;
      best_fit = fit;
      best = {};
      best[first] = of_a;
      best[second] = of_b;
    }
  }
  return best;
}

/// The live color of which `block` has most, if it has any.
Cell commonest_in(const Picture& picture, Rect block, const Palette& palette) {
  Amounts sums{};
  for_each_point(block, [&](Point at) {
    std::ranges::transform(sums, colors_in(picture.at(at), palette), sums.begin(), std::plus{});
  });
  const double most = std::ranges::max(sums);
  return most > 0 ? kLiveCells[std::ranges::find(sums, most) - sums.begin()] : Cell::Dead;
}

/// Rows of letters, between slashes, with a letter for each block of the picture.
std::string sketch_by(Size picture, const std::function<char(Rect)>& letter_for) {
  const std::int64_t side = ceil_div(std::max(picture.width, picture.height), kLongestSketch);
  std::string sketch;
  for (std::int64_t y = 0; y < picture.height; y += side) {
    if (y > 0) sketch += '/';
    for (std::int64_t x = 0; x < picture.width; x += side)
      sketch += letter_for(intersection({x, y, side, side}, Rect::of(picture)));
  }
  return sketch.find_first_not_of("./") == std::string::npos ? "" : sketch;
}

/// So many of the colors in `block` other than the background, the commonest first.
std::vector<Color> commonest_colors(const Picture& picture, Rect block, Color background,
                                    std::size_t most) {
  std::map<std::uint32_t, int> counts;
  for_each_point(block, [&](Point at) {
    if (picture.at(at) != background) ++counts[std::bit_cast<std::uint32_t>(picture.at(at))];
  });
  std::vector<Color> colors;
  while (colors.size() < most && !counts.empty()) {
    const auto top = std::ranges::max_element(counts, {}, [](auto each) { return each.second; });
    colors.push_back(std::bit_cast<Color>(counts.extract(top).key()));
  }
  return colors;
}

}  // namespace

LibraryCard read_card(const HeadLines& head) {
  if (!head.has_format("library")) throw BadInput("this is no entry of the library");
  constexpr std::uint64_t kLatestDate = std::uint64_t{1} << 43;
  const std::chrono::milliseconds date(parse_count(head.first("date"), 0, kLatestDate));
  return {static_cast<LibraryCard::Kind>(parse_choice(head.first("kind"), kEntryKinds)),
          static_cast<LibraryCard::Stage>(parse_choice(head.first("stage"), kEntryStages)),
          head.first("title"),
          head.first("status"),
          head.first("work"),
          head.first("start"),
          head.first("sketch"),
          decltype(LibraryCard::date)(date),
          head.first("author"),
          head.first("base"),
          head.first("version") == "earlier"};
}

void write_card(const LibraryCard& card, const Sink& sink) {
  write_head_line(sink, "GOLAD library", "1");
  write_head_line(sink, "kind", kEntryKinds[static_cast<int>(card.kind)]);
  write_head_line(sink, "stage", kEntryStages[static_cast<int>(card.stage)]);
  write_head_line(sink, "title", card.title);
  write_head_line(sink, "status", card.status);
  write_head_line(sink, "work", card.work);
  write_head_line(sink, "start", card.start);
  write_head_line(sink, "sketch", card.sketch);
  write_head_line(sink, "date", std::to_string(card.date.time_since_epoch().count()));
  write_head_line(sink, "author", card.author);
  write_head_line(sink, "base", card.base);
  write_head_line(sink, "version", card.is_earlier_version ? "earlier" : "");
}

std::vector<std::string> typed_names(const LibraryCard& card) {
  if (card.kind != LibraryCard::Kind::Online) return {};
  constexpr std::string_view kJoint = " v ";
  std::vector<std::string> names;
  for (std::size_t start = 0; start < card.title.size();) {
    const std::size_t end = std::min(card.title.find(kJoint, start), card.title.size());
    names.push_back(card.title.substr(start, end - start));
    start = end + kJoint.size();
  }
  // The rest are as `OnlineSession::players` gives them.
  std::erase_if(names,
                [](const std::string& name) { return name == "You" || name.ends_with(" AI"); });
  for (const Cell color : {Cell::Red, Cell::Blue, Cell::Green, Cell::Yellow})
    std::erase(names, capitalized(name_of(color)));
  return names;
}

std::string date_text(const LibraryCard& card) {
  using std::chrono::system_clock;
  const auto minutes =
      std::chrono::floor<std::chrono::minutes>(system_clock::now() - card.date).count();
  if (minutes < 1) return tr("just now");
  if (minutes < 60) return tr_count(minutes, "{} minute ago", "{} minutes ago");
  if (minutes / 60 < 24) return tr_count(minutes / 60, "{} hour ago", "{} hours ago");
  const std::time_t time = system_clock::to_time_t(card.date);
  return tr("{:%d %b %Y}", *std::localtime(&time));
}

std::string sketch_of(const Picture& picture, const Palette& palette) {
  return sketch_by(picture.size,
                   [&](Rect block) { return letter_of(commonest_in(picture, block, palette)); });
}

std::string sketch_in_own_colors(const Picture& picture, Color background) {
  std::vector colors =
      commonest_colors(picture, Rect::of(picture.size), background, kLiveCells.size());
  std::string sketch = sketch_by(picture.size, [&](Rect block) {
    const std::vector own = commonest_colors(picture, block, background, 1);
    if (own.empty()) return letter_of(Cell::Dead);
    const auto nearest = std::ranges::min_element(colors, {}, [&](Color color) {
      return std::hypot(color.red - own[0].red, color.green - own[0].green,
                        color.blue - own[0].blue);
    });
    return letter_of(kLiveCells[nearest - colors.begin()]);
  });
  if (sketch.empty()) return "";
  colors.insert(colors.begin(), background);
  for (const Color color : colors)
    sketch += fmt::format(" {},{},{}", color.red, color.green, color.blue);
  return sketch;
}

Picture draw_sketch(std::string_view sketch, const Palette& palette) {
  const std::vector words = split(sketch);
  if (words.empty()) return {};
  Palette colors = palette;
  for (std::size_t index = 0; index < std::min(colors.size(), words.size() - 1); ++index) {
    const std::vector parts = split(words[index + 1], ",");
    const auto part = [&](std::size_t at) {
      return static_cast<std::uint8_t>(parse_number<int>(parts[at]).value_or(0));
    };
    if (parts.size() == 3) colors[index] = {part(0), part(1), part(2)};
  }
  const std::vector rows = split(words[0].substr(0, kLongestSketch * (kLongestSketch + 1)), "/");
  Picture picture{{rows.empty() ? 0 : std::ssize(rows.front()), std::ssize(rows)}, {}};
  for (const std::string_view row : rows) {
    for (std::size_t x = 0; x < rows.front().size(); ++x) {
      const std::size_t color = x < row.size() ? kCellLetters.find(row[x]) : 0;
      picture.pixels.push_back(colors[color < colors.size() ? color : 0]);
    }
  }
  return picture;
}

}  // namespace golad::viewer
