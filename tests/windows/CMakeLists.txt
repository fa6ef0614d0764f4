# The tests that are programs for Windows. scripts/windows runs them under Wine.
set(tests ${PROJECT_SOURCE_DIR}/tests)

golad_precompile(golad_test_headers <gtest/gtest.h>)
target_compile_options(golad_test_headers PRIVATE -O1)
target_link_libraries(golad_test_headers PRIVATE GTest::gtest)

function(golad_test_code target)
  set_target_properties(${target} PROPERTIES EXCLUDE_FROM_ALL ON)
  target_compile_options(${target} PRIVATE -O1)
  target_precompile_headers(${target} REUSE_FROM golad_test_headers)
endfunction()

file(GLOB support CONFIGURE_DEPENDS ${tests}/support/*.cpp ${tests}/support/windows/*.cpp)
add_library(golad_test_support STATIC ${support})
golad_layer(golad_test_support PUBLIC ..)
golad_keep_windows_apart(golad_test_support)
golad_test_code(golad_test_support)
target_link_libraries(golad_test_support PUBLIC golad_core golad_windows_libraries GTest::gtest)
target_compile_definitions(golad_test_support
  PUBLIC GOLAD_HAS_MPI=0 GOLAD_HAS_VIEWER=1 GOLAD_SAMPLES="../tests/samples"
  PRIVATE GOLAD_BUILD_FOLDER="${PROJECT_BINARY_DIR}" GOLAD_PROGRAM="golad.exe"
          GOLAD_TEST_DATA="${GOLAD_TEST_DATA}")

function(golad_test_program layer)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
  # These are a library, a fuzzer's main, and tests that need Linux's library or its GPU stand-in.
  list(FILTER sources EXCLUDE REGEX "/nvcuda.cpp|/fuzz/main.cpp|/core/public/|history_test")
  add_executable(golad_${layer}_tests ${sources})
  golad_test_code(golad_${layer}_tests)
  target_link_libraries(golad_${layer}_tests PRIVATE golad_test_support golad_viewer_state)
  add_dependencies(golad_${layer}_tests golad)
endfunction()

golad_test_program(windows *.cpp)
golad_test_program(core ${tests}/core/*.cpp ${tests}/fuzz/*.cpp ${tests}/kernels/*.cpp)
golad_test_program(net ${tests}/net/*.cpp)

add_library(golad_stand_in_driver MODULE EXCLUDE_FROM_ALL nvcuda.cpp)
target_include_directories(golad_stand_in_driver PRIVATE ${PROJECT_SOURCE_DIR})
set_target_properties(golad_stand_in_driver PROPERTIES PREFIX "" OUTPUT_NAME nvcuda
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/stand-in)
