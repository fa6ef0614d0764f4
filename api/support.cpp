#include "api/support.h"

#include <future>
#include <numeric>

#include "core/board/bytes.h"
#include "core/formats/png.h"

namespace golad::v1 {

golad::Progress reporter(const Progress& progress) {
  if (!progress) return ignore_progress;
  return [&progress](double done) {
    if (!progress(done)) throw Cancelled("cancelled");
  };
}

void run_stoppable(const Progress& progress, const std::function<double()>& done,
                   const std::function<void(const std::stop_token&)>& job) {
  if (!progress) return job({});
  const std::stop_source stop;
  std::future work = std::async(std::launch::async, job, stop.get_token());
  try {
    while (work.wait_for(std::chrono::milliseconds(50)) == std::future_status::timeout)
      reporter(progress)(std::min(done(), 1.0));
  } catch (...) {
    stop.request_stop();
    throw;
  }
  work.get();
}

Rect checked(Region region, Rect bounds) {
  const auto [x, y, width, height] = region;
  // In this order, nothing overflows.
  if (width < 0 || height < 0 || x < bounds.x || y < bounds.y || x > bounds.right() ||
      y > bounds.bottom() || width > bounds.right() - x || height > bounds.bottom() - y) {
    throw BadInput("the region of " + to_string(Size{width, height}) + " at " +
                   to_string(Point{x, y}) + " does not lie on the board");
  }
  if (Size{width, height}.cells() > memory_limit())
    throw BadInput("a region of " + to_string(Size{width, height}) + " does not fit in memory");
  return {x, y, width, height};
}

void read_bytes(const std::function<golad::Board(Rect)>& read, Rect region, std::uint8_t* cells) {
  if (!region.empty()) copy_to_bytes(read(region), cells);
}

std::string png_of(const std::function<Picture(std::int64_t)>& draw, Size size, int side) {
  constexpr int kLongestPicture = 8192;
  if (side < 1 || side > kLongestPicture) throw BadInput("a picture's side is from 1 to 8192");
  const Scale scale = Scale::to_fit(size, side, side);
  std::string png;
  encode_png(enlarged(draw(scale.block), scale.factor),
             [&](std::string_view part) { png += part; });
  return png;
}

Value text_or_none(std::string_view text) { return only_if(!text.empty(), std::string(text)); }

Value only_if(bool holds, Value value) { return holds ? std::move(value) : Value(); }

void add_population(Facts& facts, const Population& population) {
  const auto add = [&](std::string_view name, CellCount count) {
    facts.items.emplace_back(name, count.is_huge() ? Value(to_string(count)) : count.number());
  };
  for (const Cell cell : kLiveCells) add(name_of(cell), population[cell]);
  add("dying", population.dying);
  add("total", population.total());
}

Facts facts_of_object(std::string_view apgcode, std::string_view name,
                      const analysis::OwnerCounts& owners) {
  Facts facts{{{"apgcode", std::string(apgcode)},
               {"name", text_or_none(name)},
               {"count", std::accumulate(owners.begin(), owners.end(), std::uint64_t{0})}}};
  for (const analysis::Owner owner : analysis::kOwners)
    facts.items.emplace_back(analysis::owner_name(owner), owners[index_of(owner)]);
  return facts;
}

}  // namespace golad::v1
