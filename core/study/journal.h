#pragma once

#include "core/formats/text_reader.h"
#include "core/formats/writers.h"
#include "core/study/trial.h"

// The file that a study resumes from. docs/fairness.md describes it.

namespace golad::study {

inline constexpr std::size_t kMostTrials = 10'000;

/// Throws `BadInput`, naming the line.
[[nodiscard]] std::vector<Finding> read_journal(TextReader text);
void write_journal(std::span<const Finding> findings, const Sink& sink);

}  // namespace golad::study
