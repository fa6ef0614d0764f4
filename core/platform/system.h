#pragma once

namespace golad {

#ifdef __EMSCRIPTEN__
inline constexpr bool kInBrowser = true;
#else
inline constexpr bool kInBrowser = false;
#endif

#ifdef _WIN32
inline constexpr bool kOnWindows = true;
#else
inline constexpr bool kOnWindows = false;
#endif

/// Long work calls this every few milliseconds, with no lock held. A page has only one thread,
/// which then draws and does other work. Elsewhere it does nothing.
#ifdef __EMSCRIPTEN__
void give_way() noexcept;
#else
inline void give_way() noexcept {}
#endif

}  // namespace golad
