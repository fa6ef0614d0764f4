#include "net/server/health_check.h"

#include <cmath>
#include <utility>

#include "core/platform/clock.h"

namespace golad::net {
namespace {

constexpr double kSecondsForTrial = 2;
constexpr double kSecondsResultHolds = 1;
constexpr double kSecondsFailedCommitCounts = 30;
constexpr std::string_view kCannotPlay = "turns cannot be played";
constexpr std::string_view kCannotStore = "turns cannot be stored";

}  // namespace

void HealthCheck::ask(Report report, double now) {
  if (now < failed_commit_counts_until_) return report(kCannotStore);
  if (now < result_holds_until_) return report(trouble_);
  waiting_.push_back(std::move(report));
  if (!trial_began_) begin_trial(now);
}

void HealthCheck::tick(double now) {
  if (trial_began_ && now - *trial_began_ > kSecondsForTrial) conclude(stuck_on_, now);
}

void HealthCheck::note_commit(bool has_failed, double now) {
  failed_commit_counts_until_ = has_failed ? now + kSecondsFailedCommitCounts : 0;
}

void HealthCheck::begin_trial(double now) {
  trial_began_ = now;
  stuck_on_ = kCannotPlay;
  const Caller trial{"the health check"};
  const auto finish = [this](const std::exception_ptr& error) {
    trial_began_.reset();
    conclude(error ? std::optional(stuck_on_) : std::nullopt, steady_seconds());
  };
  // It passes through the quick pool and the heavy one.
  pools_.run(
      WorkerPools::Pool::Quick, trial, [] { expect_work(HUGE_VAL); },
      [=, this](const std::exception_ptr& error) {
        if (error) return finish(error);
        stuck_on_ = kCannotStore;
        store_.add(
            trial, [](Store& store) { store.write_trial(); }, finish);
      });
}

void HealthCheck::conclude(std::optional<std::string_view> trouble, double now) {
  trouble_ = trouble;
  result_holds_until_ = now + kSecondsResultHolds;
  for (const Report& report : std::exchange(waiting_, {})) report(trouble);
}

}  // namespace golad::net
