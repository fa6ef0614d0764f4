# The viewer's state links no ImGui, so it is tested without a window.
file(GLOB state_sources CONFIGURE_DEPENDS */state/*.cpp)
add_library(golad_viewer_state STATIC ${state_sources})
golad_layer(golad_viewer_state PUBLIC)
golad_optimize_lightly(golad_viewer_state)
target_link_libraries(golad_viewer_state PUBLIC golad_commands golad_net)
include(../cmake/languages.cmake)
golad_add_languages(golad_viewer_state)

file(GLOB sources CONFIGURE_DEPENDS *.cpp ui/platform/*.cpp */panels/*.cpp)
add_library(golad_viewer STATIC ${sources})
golad_optimize_lightly(golad_viewer)
target_link_libraries(golad_viewer PUBLIC golad_viewer_state PRIVATE imgui::imgui PkgConfig::stb)

# For the rest, a page has web/libraries.cmake and web/platform/.
if(EMSCRIPTEN)
  return()
endif()

find_package(Fontconfig REQUIRED)
find_package(glfw3 REQUIRED)
# The library itself is loaded when the first sound is played.
find_path(GOLAD_CUBEB_HEADERS cubeb/cubeb.h REQUIRED)
target_include_directories(golad_viewer SYSTEM PRIVATE ${GOLAD_CUBEB_HEADERS})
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

file(GLOB desktop CONFIGURE_DEPENDS ui/platform/desktop/*.cpp)
target_sources(golad_viewer PRIVATE ${desktop})
target_link_libraries(golad_viewer PRIVATE glfw Fontconfig::Fontconfig ${CMAKE_DL_LIBS})
target_compile_definitions(golad_viewer PRIVATE GLFW_INCLUDE_NONE)

add_executable(golad-viewer-bench bench/main.cpp)
golad_optimize_lightly(golad-viewer-bench)
target_link_libraries(golad-viewer-bench PRIVATE golad_viewer_state)
