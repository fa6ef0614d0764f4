# The libraries, compiled from the sources that scripts/windows has fetched.
set(GOLAD_WINDOWS_SOURCES "" CACHE PATH "Has what scripts/prepare-windows.sh fetches and builds")
set(from ${GOLAD_WINDOWS_SOURCES})
set(also_borrowed CLI stb/stb_image.h xbyak)
include(cmake/sources.cmake)

add_compile_definitions(_WIN32_WINNT=0x0A00 NOMINMAX WIN32_LEAN_AND_MEAN _USE_MATH_DEFINES
  _FILE_OFFSET_BITS=64 HAVE_UNISTD_H)
# GCC does not align the stack for AVX on Windows, but moves vectors there as if it had (its bug
# 54412). The loader cannot pick among versions of a function, so all may count bits in hardware.
add_compile_options("$<$<COMPILE_LANGUAGE:C,CXX>:-Wa,-muse-unaligned-vector-move,-mbig-obj;-mpopcnt>")
# GCC counts on the registers that its own copy of an inline function leaves alone, though the linker
# may take another file's copy. Numbers would then come out of fmt as rubbish.
add_compile_options($<$<COMPILE_LANGUAGE:C,CXX>:-fno-ipa-ra>)
# One file with no libraries beside it, and a stack as deep as on Linux.
add_link_options(-static LINKER:--stack,8388608)

file(GLOB sqlite ${from}/sqlite3/sqlite3.c ${from}/sqlitecpp/src/*.cpp)
file(CONFIGURE OUTPUT stb_image.c CONTENT "#define STB_IMAGE_IMPLEMENTATION\n#include <stb_image.h>\n")
add_library(golad_windows_libraries STATIC ${library_sources} ${sqlite}
  ${from}/imgui/backends/imgui_impl_glfw.cpp)
target_include_directories(golad_windows_libraries SYSTEM PUBLIC ${library_headers}
  ${from}/glfw3/include ${from}/openssl/include ${from}/sqlite3 ${from}/sqlitecpp/include)
target_compile_definitions(golad_windows_libraries
  PUBLIC IMGUI_USE_WCHAR32 IMGUI_DISABLE_DEMO_WINDOWS BOOST_URL_STATIC_LINK
  PRIVATE BOOST_URL_SOURCE SQLITE_OMIT_LOAD_EXTENSION ZSTD_DISABLE_ASM ZSTD_LEGACY_SUPPORT=0)
target_compile_options(golad_windows_libraries PRIVATE -w -O2)
set_source_files_properties(${boost_url} ${sqlite} PROPERTIES COMPILE_OPTIONS -O1)
set_target_properties(golad_windows_libraries PROPERTIES UNITY_BUILD OFF)

# It also exports the two names by which a laptop's driver gives a program the discrete GPU.
set(GLFW_USE_HYBRID_HPG ON CACHE BOOL "")
set(GLFW_BUILD_DOCS OFF CACHE BOOL "")
set(GLFW_INSTALL OFF CACHE BOOL "")
add_subdirectory(${from}/glfw3 glfw EXCLUDE_FROM_ALL)
set_target_properties(glfw PROPERTIES UNITY_BUILD OFF)

target_link_libraries(golad_windows_libraries PUBLIC glfw ${from}/openssl/libssl.a
  ${from}/openssl/libcrypto.a bcrypt crypt32 iphlpapi mswsock ntdll opengl32 winmm ws2_32)
foreach(name ${library_names} Boost::headers CLI11::CLI11 OpenSSL::SSL PkgConfig::xbyak SQLiteCpp)
  add_library(${name} ALIAS golad_windows_libraries)
endforeach()
find_package(Threads REQUIRED)

set(gtest ${from}/googletest/googletest)
add_library(golad_windows_gtest STATIC EXCLUDE_FROM_ALL ${gtest}/src/gtest-all.cc
  ${CMAKE_CURRENT_BINARY_DIR}/stb_image.c)
target_include_directories(golad_windows_gtest SYSTEM PUBLIC ${gtest}/include PRIVATE ${gtest} ${borrowed})
target_compile_options(golad_windows_gtest PRIVATE -w -O0)
add_library(GTest::gtest ALIAS golad_windows_gtest)
