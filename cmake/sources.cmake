# What the builds for browsers and for Windows take from the libraries' sources, in the folder `from`.

# Of the system's headers, only these and any in `also_borrowed` may be seen.
set(borrowed ${CMAKE_CURRENT_BINARY_DIR}/borrowed)
file(MAKE_DIRECTORY ${borrowed})
foreach(header boost fmt nlohmann stb/stb_truetype.h utf8cpp xxhash.h ${also_borrowed})
  get_filename_component(name ${header} NAME)
  file(CREATE_LINK /usr/include/${header} ${borrowed}/${name} SYMBOLIC)
endforeach()
file(CONFIGURE OUTPUT header_libraries.cpp CONTENT [[
#define STB_TRUETYPE_IMPLEMENTATION
#define XXH_IMPLEMENTATION
#define XXH_STATIC_LINKING_ONLY
#include <fmt/format-inl.h>
#include <stb_truetype.h>
#include <xxhash.h>
template auto fmt::detail::dragonbox::to_decimal(float) noexcept -> decimal_fp<float>;
template auto fmt::detail::dragonbox::to_decimal(double) noexcept -> decimal_fp<double>;
template fmt::detail::locale_ref::locale_ref(const std::locale&);
template auto fmt::detail::locale_ref::get<std::locale>() const -> std::locale;
template auto fmt::detail::thousands_sep_impl(locale_ref) -> thousands_sep_result<char>;
template auto fmt::detail::decimal_point_impl(locale_ref) -> char;
]])

file(STRINGS /usr/include/boost/version.hpp boost REGEX "^#define BOOST_LIB_VERSION")
string(REGEX REPLACE ".*\"(.*)_(.*)\"" "boost\\1.\\2" boost "${boost}")
file(GLOB_RECURSE boost_url ${from}/${boost}/*.cpp)
set(minizip ${from}/zlib/contrib/minizip)
file(GLOB zlib ${from}/zlib/*.c ${minizip}/ioapi.c ${minizip}/unzip.c)
file(GLOB zstd ${from}/libzstd/lib/common/*.c ${from}/libzstd/lib/*compress/*.c)
file(GLOB giflib ${from}/giflib/egif_lib.c ${from}/giflib/gif_[eh]*.c ${from}/giflib/gifalloc.c
                 ${from}/giflib/openbsd-reallocarray.c)
file(GLOB imgui ${from}/imgui/imgui.cpp ${from}/imgui/imgui_draw.cpp ${from}/imgui/imgui_tables.cpp
                ${from}/imgui/imgui_widgets.cpp ${from}/imgui/backends/imgui_impl_opengl3.cpp)
set(library_sources ${boost_url} ${zlib} ${zstd} ${giflib} ${imgui} ${from}/highway/hwy/targets.cc
  ${from}/highway/hwy/per_target.cc ${CMAKE_CURRENT_BINARY_DIR}/header_libraries.cpp)
set(library_headers ${borrowed} ${from}/giflib ${from}/highway ${from}/imgui ${from}/imgui/backends
  ${from}/libzstd/lib ${from}/zlib ${minizip})
# The layers link them by the names that they have on Linux.
set(library_names Boost::url fmt::fmt GIF::GIF imgui::imgui nlohmann_json::nlohmann_json PkgConfig::highway
  PkgConfig::minizip PkgConfig::stb PkgConfig::xxhash PkgConfig::zstd utfcpp_headers ZLIB::ZLIB)
