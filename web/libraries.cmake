# The libraries, compiled from the sources that scripts/web has fetched.
set(GOLAD_WEB_SOURCES "" CACHE PATH "Has the sources of Boost.URL, giflib, highway, imgui, libzstd and zlib")
set(from ${GOLAD_WEB_SOURCES})

# Of the system's headers, only these may be seen.
set(borrowed ${CMAKE_CURRENT_BINARY_DIR}/borrowed)
file(MAKE_DIRECTORY ${borrowed})
foreach(header boost fmt nlohmann stb/stb_truetype.h utf8cpp xxhash.h)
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
add_library(golad_web_libraries STATIC ${boost_url} ${zlib} ${zstd} ${giflib} ${imgui}
  ${from}/highway/hwy/targets.cc ${from}/highway/hwy/per_target.cc
  ${CMAKE_CURRENT_BINARY_DIR}/header_libraries.cpp)
target_include_directories(golad_web_libraries SYSTEM PUBLIC ${borrowed} ${from}/giflib ${from}/highway
  ${from}/imgui ${from}/imgui/backends ${from}/libzstd/lib ${from}/zlib ${minizip})
# WebGL has no base vertex, so 16-bit indices would wrap in a list of over 65,536 vertices.
target_compile_definitions(golad_web_libraries
  PUBLIC ImDrawIdx=unsigned HAVE_UNISTD_H IMGUI_IMPL_OPENGL_ES3 IMGUI_USE_WCHAR32 IMGUI_DISABLE_DEMO_WINDOWS
  PRIVATE BOOST_URL_SOURCE IOAPI_NO_64 ZSTD_NO_INLINE ZSTD_LEGACY_SUPPORT=0)
target_compile_options(golad_web_libraries PRIVATE -w -msimd128)
set_source_files_properties(${boost_url} ${CMAKE_CURRENT_BINARY_DIR}/header_libraries.cpp PROPERTIES
  COMPILE_OPTIONS -fexceptions)
set_target_properties(golad_web_libraries PROPERTIES UNITY_BUILD OFF)

# The layers link them by the names that they have on a desktop.
foreach(name Boost::url fmt::fmt GIF::GIF imgui::imgui nlohmann_json::nlohmann_json
             PkgConfig::highway PkgConfig::minizip PkgConfig::stb PkgConfig::xxhash PkgConfig::zstd ZLIB::ZLIB)
  add_library(${name} ALIAS golad_web_libraries)
endforeach()
add_library(golad_glad INTERFACE)
target_include_directories(golad_glad INTERFACE include)
