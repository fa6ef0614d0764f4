find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

add_executable(golad
  arguments.cpp
  bench.cpp
  board_source.cpp
  json.cpp
  lineup.cpp
  main.cpp
  play.cpp
  report.cpp
  run.cpp
  terminal.cpp
  terminal_board.cpp
  terminal_game.cpp
  verify.cpp
  view.cpp)
golad_layer(golad PRIVATE)
target_link_libraries(golad PRIVATE golad_gpu CLI11::CLI11 nlohmann_json::nlohmann_json)
set_source_files_properties(arguments.cpp PROPERTIES
  COMPILE_DEFINITIONS GOLAD_VERSION="${PROJECT_VERSION}")
# Nothing in these is worth the time that optimizing their libraries takes.
set_source_files_properties(arguments.cpp json.cpp PROPERTIES COMPILE_OPTIONS -O0)
if(GOLAD_VIEWER)
  target_link_libraries(golad PRIVATE golad_viewer)
  set_source_files_properties(view.cpp PROPERTIES COMPILE_DEFINITIONS GOLAD_WITH_VIEWER)
endif()
