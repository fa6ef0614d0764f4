find_package(GTest REQUIRED)
find_package(nlohmann_json REQUIRED)
include(GoogleTest)

# Tests compile in half the time like this, and spend theirs in the libraries anyway.
add_compile_options(-O1)
add_compile_definitions(
  GOLAD_PROGRAM="$<TARGET_FILE:golad>"
  GOLAD_HAS_MPI=$<AND:$<BOOL:${GOLAD_MPI}>,$<BOOL:${MPI_FOUND}>>
  GOLAD_SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples"
  GOLAD_TEST_DATA="${GOLAD_TEST_DATA}")

add_library(golad_fuzz_targets STATIC fuzz/targets.cpp support/system.cpp)
golad_layer(golad_fuzz_targets PUBLIC)
target_link_libraries(golad_fuzz_targets PUBLIC golad_core)
# Every build compiles these two, so that neither rots.
add_library(golad_fuzz_main OBJECT fuzz/main.cpp)
target_link_libraries(golad_fuzz_main PUBLIC golad_fuzz_targets)
add_executable(golad-example ${PROJECT_SOURCE_DIR}/examples/step/step.cpp)
target_link_libraries(golad-example PRIVATE golad_library)
if(GOLAD_FUZZ)
  add_executable(golad-fuzz)
  target_link_libraries(golad-fuzz PRIVATE golad_fuzz_main)
  target_link_options(golad-fuzz PRIVATE -fsanitize=fuzzer)
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
  api/*.cpp cli/*.cpp core/*.cpp fuzz/*_test.cpp gpu/*.cpp kernels/*.cpp support/*.cpp)
list(REMOVE_ITEM sources support/system.cpp)
add_executable(golad_tests ${sources})
add_dependencies(golad_tests golad golad_manual)
target_link_libraries(golad_tests PRIVATE
  golad_fuzz_targets golad_gpu golad_library
  GTest::gtest_main nlohmann_json::nlohmann_json PkgConfig::highway PkgConfig::stb)
set_source_files_properties(cli/install_test.cpp PROPERTIES COMPILE_DEFINITIONS
  "GOLAD_BUILD=\"${PROJECT_BINARY_DIR}\";GOLAD_COMPILER=\"${CMAKE_CXX_COMPILER}\";GOLAD_SANITIZE=\"${GOLAD_SANITIZE}\"")

if(GOLAD_VIEWER)
  file(GLOB_RECURSE viewer_sources CONFIGURE_DEPENDS viewer/*.cpp)
  target_sources(golad_tests PRIVATE ${viewer_sources})
  target_link_libraries(golad_tests PRIVATE golad_viewer_state)
endif()

gtest_discover_tests(golad_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES)
