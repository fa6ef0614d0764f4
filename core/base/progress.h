#pragma once

#include <functional>

namespace golad {

/// Told now and then, on the caller's thread, what share of a long job is done. It may throw to
/// abandon the job.
using Progress = std::function<void(double done)>;

inline void ignore_progress(double /*done*/) {}

}  // namespace golad
