# The libraries, compiled from the sources that scripts/web has fetched.
set(GOLAD_WEB_SOURCES "" CACHE PATH "Has the sources of Boost.URL, giflib, highway, imgui, libzstd and zlib")
set(from ${GOLAD_WEB_SOURCES})
include(../cmake/sources.cmake)

add_library(golad_web_libraries STATIC ${library_sources})
target_include_directories(golad_web_libraries SYSTEM PUBLIC ${library_headers})
# WebGL has no base vertex, so 16-bit indices would wrap in a list of over 65,536 vertices.
target_compile_definitions(golad_web_libraries
  PUBLIC ImDrawIdx=unsigned HAVE_UNISTD_H IMGUI_IMPL_OPENGL_ES3 IMGUI_USE_WCHAR32 IMGUI_DISABLE_DEMO_WINDOWS
  PRIVATE BOOST_URL_SOURCE IOAPI_NO_64 ZSTD_NO_INLINE ZSTD_LEGACY_SUPPORT=0)
target_compile_options(golad_web_libraries PRIVATE -w -msimd128)
set_source_files_properties(${boost_url} ${CMAKE_CURRENT_BINARY_DIR}/header_libraries.cpp PROPERTIES
  COMPILE_OPTIONS -fexceptions)
set_target_properties(golad_web_libraries PROPERTIES UNITY_BUILD OFF)

foreach(name ${library_names})
  add_library(${name} ALIAS golad_web_libraries)
endforeach()
add_library(golad_glad INTERFACE)
target_include_directories(golad_glad INTERFACE include)
