find_package(GTest REQUIRED)
include(GoogleTest)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS cli/*.cpp core/*.cpp gpu/*.cpp kernels/*.cpp support/*.cpp)
add_executable(golad_tests ${sources})
golad_layer(golad_tests PRIVATE)
add_dependencies(golad_tests golad)
find_package(nlohmann_json REQUIRED)
target_link_libraries(golad_tests PRIVATE
  golad_gpu GTest::gtest_main nlohmann_json::nlohmann_json PkgConfig::highway PkgConfig::stb)
# Tests compile in half the time like this, and spend theirs in the libraries anyway.
target_compile_options(golad_tests PRIVATE -O1)
target_compile_definitions(golad_tests PRIVATE
  GOLAD_PROGRAM="$<TARGET_FILE:golad>"
  GOLAD_HAS_MPI=$<AND:$<BOOL:${GOLAD_MPI}>,$<BOOL:${MPI_FOUND}>>
  GOLAD_SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples"
  GOLAD_TEST_DATA="${GOLAD_TEST_DATA}")

if(GOLAD_VIEWER)
  file(GLOB viewer_sources CONFIGURE_DEPENDS viewer/*.cpp)
  target_sources(golad_tests PRIVATE ${viewer_sources})
  target_link_libraries(golad_tests PRIVATE golad_viewer_state)
endif()

gtest_discover_tests(golad_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES)
