#pragma once

#include "core/formats/writers.h"
#include "core/study/matchup.h"

namespace golad::study {

void write_table(std::span<const Finding> findings, const Sink& sink);
void write_csv(std::span<const Finding> findings, const Sink& sink);
/// An SVG picture of each score and its interval: a row for each game, a color for who played it.
void write_plot(std::span<const Finding> findings, const Sink& sink);

}  // namespace golad::study
