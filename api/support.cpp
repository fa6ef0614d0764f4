#include "api/support.h"

#include <future>

#include <algorithm>
#include <atomic>
#include "core/base/vector_of.h"
#include "core/formats/writers.h"
#include "core/picture/layout.h"
#include "core/platform/stopwatch.h"

namespace golad::v1 {

WorkContext context_of(const Progress& progress) {
  if (!progress) return {};
  return WorkContext([&progress](double done) {
    if (!progress(done)) throw Cancelled("cancelled");
  });
}

commands::FrontEnd front_end_for(const Progress& progress) {
  commands::FrontEnd front;
  front.show_stage = [&progress](const std::string& /*label*/) { return context_of(progress); };
  return front;
}

void run_stoppable(const Progress& progress, const std::function<void(const WorkContext&)>& job,
                   std::optional<double> expected_seconds) {
  if (!progress) return job({});
  const Stopwatch watch;
  std::atomic<double> shown = 0;
  const WorkContext noting([&](double done) { shown = done; });
  const std::stop_source stop;
  std::future work = std::async(std::launch::async, job, noting.stopped_by(stop.get_token()));
  try {
    while (work.wait_for(std::chrono::milliseconds(50)) == std::future_status::timeout) {
      const double done = expected_seconds ? watch.seconds() / *expected_seconds : shown.load();
      context_of(progress).report(std::min(done, 1.0));
    }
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

std::string png_of(const std::function<Picture(std::int64_t)>& draw, Size size,
                   const Automaton& automaton, int side) {
  constexpr int kLongestPicture = 8192;
  if (side < 1 || side > kLongestPicture) throw BadInput("a picture's side is from 1 to 8192");
  const Scale scale = scale_to_fit(size, automaton.rule, side, side);
  const Picture picture = laid_out(draw(scale.block), scale.factor, automaton, kStandardPalette);
  return text_written_by([&](const Sink& sink) { encode_png(picture, sink); });
}

Facts facts_of(const commands::Document& object) {
  Facts facts;
  for (const commands::Document& member : object.parts) {
    if (member.form == commands::Document::Form::Scalar) {
      facts.items.emplace_back(member.key, member.scalar);
    } else if (member.parts.empty()) {
      facts.items.emplace_back(member.key + '.', Value());
    }
    for (const auto& [key, value] : facts_of(member).items)
      facts.items.emplace_back(member.key + '.' + key, value);
  }
  return facts;
}

Table table_of(const commands::Document& list) { return vector_of(list.parts, facts_of); }

Table rows_of_census(const commands::Document& census, commands::Members more) {
  Table table;
  for (const commands::Document& object : census["objects"].parts) {
    commands::Document row = object;
    for (const commands::Document& owner : object["owners"].parts) row.parts.push_back(owner);
    table.push_back(facts_of(object_with(std::move(row), more)));
  }
  return table;
}

}  // namespace golad::v1
