find_package(GTest REQUIRED)
include(GoogleTest)

add_executable(golad_tests
  cli/commands_test.cpp
  core/board/board_test.cpp
  core/formats/golly_test.cpp
  core/formats/reading_test.cpp
  core/formats/rule_text_test.cpp
  core/formats/writing_test.cpp
  core/game/history_test.cpp
  core/game/record_test.cpp
  core/game/rules_test.cpp
  core/stepping/cpu_test.cpp
  core/stepping/reference_test.cpp
  gpu/cuda_test.cpp
  gpu/gl_test.cpp
  gpu/host_cuda.cpp
  gpu/trust_test.cpp
  kernels/rule_test.cpp
  support/boards.cpp
  support/games.cpp
  support/stepper_checks.cpp
  support/system.cpp)
golad_layer(golad_tests PRIVATE)
add_dependencies(golad_tests golad)
find_package(nlohmann_json REQUIRED)
target_link_libraries(golad_tests PRIVATE
  golad_gpu GTest::gtest_main nlohmann_json::nlohmann_json PkgConfig::highway PkgConfig::stb)
# Tests compile in half the time like this, and spend theirs in the libraries anyway.
target_compile_options(golad_tests PRIVATE -O1)
target_compile_definitions(golad_tests PRIVATE
  GOLAD_PROGRAM="$<TARGET_FILE:golad>"
  GOLAD_SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples"
  GOLAD_TEST_DATA="${GOLAD_TEST_DATA}")

if(GOLAD_VIEWER)
  target_sources(golad_tests PRIVATE
    viewer/desktop.cpp
    viewer/game_state_test.cpp
    viewer/game_window_test.cpp
    viewer/state_test.cpp
    viewer/window_test.cpp)
  target_link_libraries(golad_tests PRIVATE golad_viewer_state)
endif()

gtest_discover_tests(golad_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES)
