#pragma once

/// Marks a function that counts bits in its inner loop. Baseline x86-64 has no instruction for
/// that, so the function is compiled for newer CPUs too, and the loader picks. (It picks before
/// ThreadSanitizer has started, which that does not survive, and Windows' loader cannot.)
#if defined(__x86_64__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__) && !defined(_WIN32)
#define GOLAD_FAST_POPCOUNT [[gnu::target_clones("avx2", "popcnt", "default")]]
#else
#define GOLAD_FAST_POPCOUNT
#endif
