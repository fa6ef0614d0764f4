#include "core/platform/work_context.h"

#include <cmath>

#include "core/platform/stopwatch.h"
#include "core/platform/system.h"

namespace golad {

WorkContext WorkContext::stopped_when(std::function<bool()> condition) const {
  WorkContext stopped = *this;
  stopped.wants_stop_ = [earlier = wants_stop_, condition = std::move(condition)] {
    return (earlier && earlier()) || condition();
  };
  return stopped;
}

WorkContext WorkContext::stopped_by(const std::stop_token& stop) const {
  return stopped_when([stop] { return stop.stop_requested(); });
}

WorkContext WorkContext::within(double seconds) const {
  return stopped_when([seconds, watch = Stopwatch()] { return watch.seconds() >= seconds; });
}

WorkContext WorkContext::part(double from, double to) const {
  return scaled([=](double done) { return std::lerp(from, to, done); });
}

WorkContext WorkContext::scaled(std::function<double(double)> share) const {
  WorkContext part = *this;
  if (show_)
    part.show_ = [whole = show_, share = std::move(share)](double done) { whole(share(done)); };
  return part;
}

bool WorkContext::is_stopped() const {
  give_way();
  return wants_stop_ && wants_stop_();
}

void WorkContext::check() const {
  if (is_stopped()) throw Interrupted(kNothingChanged);
}

void WorkContext::report(double done) const {
  show(done);
  check();
}

}  // namespace golad
