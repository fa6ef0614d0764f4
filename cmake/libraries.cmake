# The libraries that are installed on Linux. web/ and windows/ each compile their own, under the
# same names.
find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)
find_package(GIF REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(highway REQUIRED IMPORTED_TARGET libhwy)
pkg_check_modules(minizip REQUIRED IMPORTED_TARGET minizip)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  pkg_check_modules(xbyak REQUIRED IMPORTED_TARGET xbyak)
endif()

# Makes the target `name` of the folder that has `header`. Further arguments go to find_path.
function(golad_find_headers name header)
  find_path(${name}_folder ${header} ${ARGN} REQUIRED)
  add_library(${name} INTERFACE IMPORTED)
  target_include_directories(${name} INTERFACE ${${name}_folder})
endfunction()

# The name of utfcpp's own target differs from version to version.
golad_find_headers(utfcpp_headers utf8cpp/utf8.h)
if(GOLAD_CORE_ONLY)
  return()
endif()

find_package(nlohmann_json REQUIRED)
# EGL and cubeb are loaded only when they are needed.
golad_find_headers(egl_headers EGL/egl.h)
target_compile_definitions(egl_headers INTERFACE EGL_NO_X11)
if(SKBUILD)
  return()
endif()

find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS url)
find_package(CLI11 REQUIRED)
find_package(OpenSSL 3 REQUIRED)
find_package(SQLiteCpp REQUIRED)
if(GOLAD_TESTS)
  find_package(GTest REQUIRED)
endif()
if(NOT GOLAD_VIEWER)
  return()
endif()

find_package(Fontconfig REQUIRED)
find_package(glfw3 REQUIRED)
golad_find_headers(cubeb_headers cubeb/cubeb.h)
# Debian describes Dear ImGui to pkg-config, and conda-forge and vcpkg to CMake.
if(imgui_DIR)
  find_package(imgui CONFIG REQUIRED)
else()
  pkg_check_modules(imgui REQUIRED IMPORTED_TARGET GLOBAL imgui)
  find_path(GOLAD_IMGUI_BACKENDS imgui_impl_glfw.h
    HINTS ${imgui_INCLUDE_DIRS} PATH_SUFFIXES backends REQUIRED)
  target_include_directories(PkgConfig::imgui INTERFACE ${GOLAD_IMGUI_BACKENDS})
  add_library(imgui::imgui ALIAS PkgConfig::imgui)
endif()
