find_package(glfw3 REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)

# The viewer's state links no ImGui, so it is tested without a window.
add_library(golad_viewer_state STATIC
  state/app.cpp
  state/camera.cpp
  state/frame.cpp
  state/match.cpp
  state/play.cpp
  state/sandbox.cpp
  state/scene.cpp
  state/simulation.cpp
  state/table.cpp
  state/tutorial.cpp
  state/worker.cpp)
golad_layer(golad_viewer_state PUBLIC)
target_link_libraries(golad_viewer_state PUBLIC golad_gpu Threads::Threads)

add_library(golad_viewer STATIC
  platform/shared_context.cpp
  platform/window.cpp
  ui/board_view.cpp
  ui/cell_shapes.cpp
  ui/dialogs.cpp
  ui/game_board.cpp
  ui/game_panel.cpp
  ui/game_screen.cpp
  ui/sandbox_screen.cpp
  ui/setup_screen.cpp
  ui/start_screen.cpp
  ui/status_bar.cpp
  ui/theme.cpp
  ui/toolbar.cpp
  ui/widgets.cpp
  viewer.cpp)
target_link_libraries(golad_viewer
  PUBLIC golad_viewer_state
  PRIVATE PkgConfig::imgui glfw ${CMAKE_DL_LIBS})
target_compile_definitions(golad_viewer PRIVATE GLFW_INCLUDE_NONE)

set(font_folders /usr/share/fonts/opentype/inter /usr/share/fonts/truetype/inter)
find_file(GOLAD_FONT NAMES Inter-Regular.otf Inter-Regular.ttf PATHS ${font_folders} REQUIRED)
find_file(GOLAD_STRONG_FONT NAMES Inter-SemiBold.otf Inter-SemiBold.ttf PATHS ${font_folders} REQUIRED)
golad_embed(golad_viewer embedded_fonts ${GOLAD_FONT} ${GOLAD_STRONG_FONT})
