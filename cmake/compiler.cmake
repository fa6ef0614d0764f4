# The flags of all targets, and the standard headers, precompiled.
add_compile_options(
  "$<$<COMPILE_LANGUAGE:CXX>:-Wall;-Wextra>"
  "$<$<AND:$<COMPILE_LANGUAGE:CXX>,$<BOOL:${GOLAD_WERROR}>>:-Werror>")
if(GOLAD_SANITIZE)
  add_compile_options(
    "$<$<COMPILE_LANGUAGE:C,CXX>:-fsanitize=${GOLAD_SANITIZE};-fno-sanitize-recover=all>")
  add_link_options(-fsanitize=${GOLAD_SANITIZE})
endif()
if(GOLAD_FUZZ)
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-fsanitize=fuzzer-no-link>)
endif()
# Fused multiply-adds round differently, and the AI must choose the same move on every CPU.
add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-ffp-contract=off;-fno-math-errno>")
if(NOT EMSCRIPTEN AND NOT WIN32)
  # The shared library in api/ takes in the layers below it, and must not export them.
  add_compile_options($<$<COMPILE_LANGUAGE:C,CXX>:-fPIC>)
  foreach(language C CXX CUDA)
    set(CMAKE_${language}_VISIBILITY_PRESET hidden)
  endforeach()
endif()
if(NOT EMSCRIPTEN)
  set(light_optimization $<$<COMPILE_LANGUAGE:CXX>:-O1>)
endif()

# A file with flags of its own cannot use precompiled headers. GCC then reads their text instead.
# A build of single files does without, so that it finds a missing include.
set(CMAKE_PCH_WARN_INVALID OFF)
if(NOT CMAKE_CXX_COMPILER_ID STREQUAL GNU OR NOT CMAKE_UNITY_BUILD OR GOLAD_SANITIZE)
  set(CMAKE_DISABLE_PRECOMPILE_HEADERS ON)
endif()

# Makes the target `name` of the common standard headers and any further arguments, precompiled.
function(golad_precompile name)
  file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
  add_library(${name} OBJECT EXCLUDE_FROM_ALL ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
  target_precompile_headers(${name} PRIVATE <algorithm> <array> <charconv> <chrono> <cmath>
    <condition_variable> <deque> <filesystem> <functional> <map> <memory> <mutex> <numeric>
    <optional> <set> <span> <thread> <unordered_map> <variant> <vector> ${ARGN})
endfunction()
golad_precompile(golad_full_headers)
golad_precompile(golad_light_headers)
target_compile_options(golad_light_headers PRIVATE ${light_optimization})

function(golad_optimize_fully target)
  target_precompile_headers(${target} REUSE_FROM golad_full_headers)
endfunction()

# For a target with no hot loop of its own, which compiles much sooner like this.
function(golad_optimize_lightly target)
  target_compile_options(${target} PRIVATE ${light_optimization})
  target_precompile_headers(${target} REUSE_FROM golad_light_headers)
endfunction()
