#include "viewer/ui/state/inbox.h"

#include <algorithm>
#include <new>
#include <utility>

#include "core/base/error.h"
#include "viewer/ui/state/translation.h"

namespace golad::viewer {
namespace {

double seconds_to_read(const std::string& news) {
  constexpr double kLettersPerSecond = 15;
  return std::clamp(static_cast<double>(news.size()) / kLettersPerSecond, 4.0, 15.0);
}

std::string cause_of(const std::exception_ptr& error) {
  try {
    std::rethrow_exception(error);
  } catch (const std::bad_alloc&) {
    return "out of memory";
  } catch (const std::exception& problem) {
    return problem.what();
  }
}

}  // namespace

void Inbox::post(Job job) {
  const std::lock_guard lock(mutex_);
  jobs_.push_back(std::move(job));
  wake_();
}

void Inbox::post(std::stop_token stop, Job job) {
  post([stop = std::move(stop), job = std::move(job)] {
    if (!stop.stop_requested()) job();
  });
}

bool Inbox::deliver() {
  std::unique_lock lock(mutex_);
  const std::vector jobs = std::exchange(jobs_, {});
  if (!error_ && message_age_.seconds() > seconds_to_read(message_) &&
      !std::exchange(message_, {}).empty())
    wake_();
  lock.unlock();
  for (const Job& job : jobs) attempt(job);
  return !jobs.empty();
}

void Inbox::attempt(const Job& job) {
  if (const std::exception_ptr error = error_of(job)) report(error);
}

bool Inbox::has_jobs() const {
  const std::lock_guard lock(mutex_);
  return !jobs_.empty();
}

std::shared_ptr<void> Inbox::hold_input() {
  auto hold = std::make_shared<double>(clock_());
  hold_ = hold;
  return hold;
}

bool Inbox::holds_input() const {
  constexpr double kLongestWait = 0.1;
  const std::shared_ptr start = hold_.lock();
  return start && clock_() - *start < kLongestWait;
}

void Inbox::report(const std::exception_ptr& error) {
  const std::lock_guard lock(mutex_);
  error_ = error;
  message_ = cause_of(error);
  wake_();
}

void Inbox::announce(std::string news) {
  const std::lock_guard lock(mutex_);
  if (error_) return;
  message_ = std::move(news);
  message_age_ = {};
  wake_();
}

void Inbox::quote(std::string remark) {
  std::unique_lock lock(mutex_);
  last_quote_ = remark;
  lock.unlock();
  announce(std::move(remark));
}

void Inbox::copy(std::string text, std::string news) {
  post([this, text = std::move(text)] { to_clipboard = text; });
  announce(std::move(news));
}

void Inbox::dismiss() {
  const std::lock_guard lock(mutex_);
  error_ = nullptr;
  message_.clear();
}

std::exception_ptr Inbox::error() const {
  const std::lock_guard lock(mutex_);
  return error_;
}

std::string Inbox::shown_message() const {
  const std::lock_guard lock(mutex_);
  return message_ == last_quote_ ? message_ : tr_message(message_);
}

std::string Inbox::message() const {
  const std::lock_guard lock(mutex_);
  return message_;
}

}  // namespace golad::viewer
