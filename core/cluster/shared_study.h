#pragma once

#include "core/cluster/ranks.h"
#include "core/study/study.h"

namespace golad::cluster {

/// `study::play_matchups` on all ranks, with the same outcome. Each passes the same matchups, but
/// only the leader's tallies count and only its `context` is called. What that throws ends the
/// study on all ranks.
void play_matchups(Ranks& ranks, std::span<study::Finding> findings, std::int64_t games,
                   int threads, const WorkContext& context);

}  // namespace golad::cluster
