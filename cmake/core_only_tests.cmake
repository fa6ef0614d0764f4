# The tests of all that Highway compiles for each processor, with nothing of the layers above.
find_package(GTest REQUIRED)
file(GLOB support tests/support/*.cpp tests/support/linux/*.cpp)
file(GLOB stepping tests/core/stepping/*.cpp tests/kernels/*.cpp tests/core/ai/engine_test.cpp
  tests/core/analysis/run_test.cpp tests/core/universe/plane_test.cpp)
add_executable(golad_stepping_tests ${support} ${stepping})
golad_unite_folders(golad_stepping_tests ".*")
target_include_directories(golad_stepping_tests PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(golad_stepping_tests PRIVATE golad_core GTest::gtest PkgConfig::highway)
target_compile_options(golad_stepping_tests PRIVATE -O1)
target_compile_definitions(golad_stepping_tests PRIVATE GOLAD_BUILD_FOLDER="${PROJECT_BINARY_DIR}"
  GOLAD_PROGRAM="" GOLAD_SAMPLES="${PROJECT_SOURCE_DIR}/tests/samples" GOLAD_TEST_DATA="${GOLAD_TEST_DATA}")
