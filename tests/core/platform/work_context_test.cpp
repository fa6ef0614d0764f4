#include "core/platform/work_context.h"

#include <gtest/gtest.h>

namespace golad {
namespace {

TEST(WorkContexts, ShowAPartOfAPartWithinTheWhole) {
  double shown = -1;
  WorkContext([&](double done) { shown = done; }).part(0.5, 1).part(0, 0.5).report(0.5);
  EXPECT_EQ(shown, 0.625);
}

TEST(WorkContexts, StopForAnyOfTheirReasonsAndLeaveTheirOriginAlone) {
  const std::stop_source stop;
  const WorkContext whole = WorkContext().stopped_by(stop.get_token());
  const WorkContext part = whole.within(1e6).part(0, 0.5);
  EXPECT_TRUE(whole.within(0).is_stopped());
  EXPECT_FALSE(whole.is_stopped() || part.is_stopped());
  stop.request_stop();
  EXPECT_NO_THROW(part.show(1));
  EXPECT_THROW(part.report(1), Interrupted);
}

}  // namespace
}  // namespace golad
