include(GoogleTest)

# Tests spend their time in the libraries, so they are not optimized, but for those with loops of
# their own.
foreach(level 0 1)
  golad_precompile(golad_test_headers_${level} <gtest/gtest.h>)
  target_compile_options(golad_test_headers_${level} PRIVATE -O${level})
  target_link_libraries(golad_test_headers_${level} PRIVATE GTest::gtest)
endforeach()

function(golad_optimize_tests target level)
  target_compile_options(${target} PRIVATE -O${level})
  target_precompile_headers(${target} REUSE_FROM golad_test_headers_${level})
endfunction()

# Tests run in the build folder. Only system.cpp knows where that is, so ccache can share the rest
# among clones.
file(REAL_PATH ${PROJECT_BINARY_DIR} build_folder)
file(REAL_PATH samples samples_folder)
file(RELATIVE_PATH samples ${build_folder} ${samples_folder})
add_compile_definitions(
  GOLAD_HAS_MPI=$<AND:$<BOOL:${GOLAD_MPI}>,$<BOOL:${MPI_FOUND}>>
  GOLAD_SAMPLES="${samples}")
set_source_files_properties(cli/install_test.cpp PROPERTIES COMPILE_DEFINITIONS
  "GOLAD_BUILD=\".\";GOLAD_COMPILER=\"${CMAKE_CXX_COMPILER}\";GOLAD_SANITIZE=\"${GOLAD_SANITIZE}\"")

if(TARGET golad_cuda_kernels)
  set_source_files_properties(gpu/cuda_header_test.cpp PROPERTIES
    INCLUDE_DIRECTORIES "${CUDAToolkit_INCLUDE_DIRS}")
endif()

add_library(golad_test_system STATIC support/system.cpp support/linux/process.cpp)
golad_layer(golad_test_system PUBLIC)
target_link_libraries(golad_test_system PUBLIC golad_core)
target_compile_definitions(golad_test_system PRIVATE
  GOLAD_BUILD_FOLDER="${build_folder}"
  GOLAD_PROGRAM="$<TARGET_FILE:golad>"
  GOLAD_TEST_DATA="${GOLAD_TEST_DATA}")

file(GLOB support CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} support/*.cpp)
list(REMOVE_ITEM support support/system.cpp)
add_library(golad_test_support STATIC ${support})
golad_optimize_tests(golad_test_support 1)
target_link_libraries(golad_test_support PUBLIC golad_test_system GTest::gtest)

add_library(golad_fuzz_targets STATIC fuzz/network.cpp fuzz/preferences.cpp fuzz/targets.cpp)
target_link_libraries(golad_fuzz_targets PUBLIC golad_test_system
  PRIVATE golad_commands golad_net $<TARGET_NAME_IF_EXISTS:golad_viewer_state>)
target_compile_definitions(golad_fuzz_targets PRIVATE GOLAD_HAS_VIEWER=$<BOOL:${GOLAD_VIEWER}>)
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

add_executable(golad-net-bench load/flood.cpp load/main.cpp)
target_link_libraries(golad-net-bench PRIVATE golad_net golad_test_system)
set_target_properties(golad-net-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

foreach(helper golad_test_system golad_fuzz_targets golad_fuzz_main golad-example golad-net-bench)
  golad_optimize_lightly(${helper})
endforeach()

add_custom_target(golad_tests)
file(GLOB_RECURSE unclaimed CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
list(FILTER unclaimed EXCLUDE REGEX "^support/|^load/|^windows/|^fuzz/(main|network|preferences|targets)\\.cpp$")

# Makes golad_<layer>_tests of the files that match `pattern` and that no other program has. It is
# optimized to `level`, LINKS libraries, and NEEDS targets that it runs or reads.
function(golad_test_program layer level pattern)
  cmake_parse_arguments(PARSE_ARGV 3 it "" "" "LINKS;NEEDS")
  set(sources ${unclaimed})
  list(FILTER sources INCLUDE REGEX "${pattern}")
  list(REMOVE_ITEM unclaimed ${sources})
  set(unclaimed ${unclaimed} PARENT_SCOPE)

  set(program golad_${layer}_tests)
  add_executable(${program} ${sources})
  golad_optimize_tests(${program} ${level})
  target_link_libraries(${program} PRIVATE golad_test_support ${it_LINKS})
  add_dependencies(${program} golad_test_support ${it_NEEDS})
  add_dependencies(golad_tests ${program})
  gtest_discover_tests(${program} DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES PROPERTIES LABELS ${layer})
endfunction()

# Until ctest has timed the tests, it starts them in this order. The longest come first, so that no
# core is left idle at the end. history_test.cpp also replays its games on the GPU backends.
golad_test_program(gpu 1 "^gpu/|^core/game/history_test" LINKS golad_commands)
golad_test_program(commands 0 "^commands/" LINKS golad_commands)
if(GOLAD_VIEWER)
  golad_test_program(viewer 0 "^viewer/" LINKS golad_viewer_state PkgConfig::stb NEEDS golad)
else()
  list(FILTER unclaimed EXCLUDE REGEX "^viewer/")
endif()
golad_test_program(net 0 "^net/" LINKS golad_net Boost::headers nlohmann_json::nlohmann_json SQLiteCpp)
golad_test_program(api 0 "^api/|^core/public/"
  LINKS golad_library nlohmann_json::nlohmann_json NEEDS golad)
golad_test_program(core 1 "^(core|fuzz|kernels)/"
  LINKS golad_fuzz_targets PkgConfig::highway PkgConfig::stb NEEDS golad)
golad_test_program(cli 0 "^cli/"
  LINKS nlohmann_json::nlohmann_json NEEDS golad golad_library golad_manual)

if(unclaimed)
  message(FATAL_ERROR "No test program takes ${unclaimed}")
endif()

# For a filter or a repeat across all the programs.
get_target_property(programs golad_tests MANUALLY_ADDED_DEPENDENCIES)
list(JOIN programs " " programs)
file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/golad_tests CONTENT "#!/bin/sh
for program in ${programs}; do \"$(dirname \"$0\")/$program\" \"$@\" || failed=1; done
exit \${failed:-0}
" FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
