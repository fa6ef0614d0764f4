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

golad_sources(desktop ui/platform/desktop/*.cpp ui/platform/linux/*.cpp ui/platform/windows/*.cpp)
target_sources(golad_viewer PRIVATE ${desktop})
golad_keep_windows_apart(golad_viewer)
target_link_libraries(golad_viewer PRIVATE glfw)
if(NOT WIN32)
  target_link_libraries(golad_viewer PRIVATE cubeb_headers Fontconfig::Fontconfig ${CMAKE_DL_LIBS})
endif()
target_compile_definitions(golad_viewer PRIVATE GLFW_INCLUDE_NONE)

add_executable(golad-viewer-bench bench/main.cpp)
golad_optimize_lightly(golad-viewer-bench)
target_link_libraries(golad-viewer-bench PRIVATE golad_viewer_state)
