#pragma once

#include "core/formats/writers.h"
#include "core/io/text_reader.h"
#include "core/study/matchup.h"

// The file that a study resumes from. docs/fairness.md describes it.

namespace golad::study {

inline constexpr std::size_t kMostTrials = 10'000;

/// How its line begins, which tells it from every other matchup.
[[nodiscard]] std::string key_of(const Matchup& matchup);

/// Throws `BadInput`, naming the line.
[[nodiscard]] std::vector<Finding> read_journal(TextReader text);
void write_journal(std::span<const Finding> findings, const Sink& sink);

/// Gives `findings` the tallies that the file has for them, if it exists. Throws `BadInput`.
void resume_from_journal(const std::filesystem::path& path, std::span<Finding> findings);
/// Keeps all else that the file holds, even what another study is adding just now. Throws
/// `BadInput` or `Failure`.
void add_to_journal(const std::filesystem::path& path, std::span<const Finding> findings);

}  // namespace golad::study
