#pragma once

#include <golad/common.h>

// Each takes the options that it names, and gives the keys, of the program's command.

namespace golad::v1 {

/// The GPUs.
[[nodiscard]] GOLAD_API Table devices();

/// Times a soup on every backend that there is, or those in a list such as "cpu,cuda".
/// Options: backend, device, threads, size, rule, edges, colors, density, seed, generations, sweep.
[[nodiscard]] GOLAD_API Table bench(const Options& options = {}, const Progress& progress = {});

/// What many soups leave on the plane: a row for each object, with the least seed that left it, and
/// the number of soups that were unsettled.
/// Options: soups, seed, size, rule, edges, colors, density, symmetry, generations, threads.
[[nodiscard]] GOLAD_API Table census(const Options& options = {}, const Progress& progress = {});

/// How the first player fares in self-play, or `level` against `rival`.
/// Options: preset, size, rule, players, passing, swap, komi, start, level, rival, games, nodes,
/// seed, threads.
[[nodiscard]] GOLAD_API Facts study(const Options& options = {}, const Progress& progress = {});

}  // namespace golad::v1
