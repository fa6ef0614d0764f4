#pragma once

#include <cuda_runtime_api.h>

#include <cstdint>

#include "gpu/device/built_in.h"
#include "gpu/device/launch.h"

// Each of these queues a kernel on the default stream, and throws `Failure` if that fails.

namespace golad::gpu::cuda {

void launch_pass(const BuiltIn& kernel, Plan plan, const PassGeometry& pass,
                 const std::uint32_t* from, std::uint32_t* to, int multiprocessors);

/// Adds the cells of each live kind to `totals`.
void launch_count(const PassGeometry& pass, Kinds kinds, const std::uint32_t* board,
                  unsigned long long* totals);

/// Throws `Failure`, naming what was being done, unless `status` is a success.
void check(cudaError_t status, const char* doing);

}  // namespace golad::gpu::cuda
