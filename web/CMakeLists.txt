# The viewer as WebAssembly, and the site around it. The native build keeps the layers apart, so
# here they are one target.
include(libraries.cmake)
set(root ${PROJECT_SOURCE_DIR})

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${root}
  ${root}/core/*.cpp ${root}/gpu/*.cpp ${root}/net/*.cpp ${root}/viewer/*.cpp ${root}/web/*.cpp)
set(not_for_viewer core/ai/small_game core/ai/training core/analysis/soups core/cluster core/study /bench/main
  core/platform/serving core/platform/shared_library core/platform/signals)
# platform/ has what takes their place.
set(for_a_desktop core/platform/growing_block core/platform/parallel core/platform/team gpu/cuda/ gpu/gl/
  net/client/socket_line net/server/ viewer/platform/desktop/)
foreach(part ${not_for_viewer} ${for_a_desktop})
  list(FILTER sources EXCLUDE REGEX ${part})
endforeach()
list(APPEND sources gpu/cuda/no_cuda.cpp)

foreach(source ${sources})
  string(REGEX MATCH "^core/(ai|analysis|formats|game|rules|solver|stepping|universe)|^viewer/[a-z]+|^[a-z]+"
    group ${source})
  string(MAKE_C_IDENTIFIER ${group} group)
  set_source_files_properties(${root}/${source} PROPERTIES UNITY_GROUP ${group})
endforeach()
list(TRANSFORM sources PREPEND ${root}/)
add_executable(golad ${sources})
set_target_properties(golad PROPERTIES UNITY_BUILD_MODE GROUP)
target_include_directories(golad PRIVATE ${root} include)
target_link_libraries(golad PRIVATE golad_web_libraries embind)
target_compile_definitions(golad PRIVATE GOLAD_VERSION="${PROJECT_VERSION}")
# The last is for std::stop_token. Another fiber may come to a static while the first has given way
# in its initializer; then both initialize it, where a guard would abort.
target_compile_options(golad PRIVATE -msimd128 -fexceptions -fno-threadsafe-statics -fexperimental-library)

# A call that may have something to clean up goes through JavaScript. These are spared that, and so
# leak a little if memory runs out in them.
set(hot ai/evaluation/forecast.cpp analysis/stepping/patch_step.cpp picture/tally_row.cpp
  stepping/cpu/compiled/interpreter.cpp stepping/cpu/tile.cpp universe/hashlife/leaf_step.cpp)
list(TRANSFORM hot PREPEND ${root}/core/)
set_source_files_properties(${hot} PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS "-O3;-fignore-exceptions")

file(GLOB patterns CONFIGURE_DEPENDS ${root}/assets/patterns/*.rle)
golad_embed(golad embedded_patterns ${patterns})
file(GLOB weights CONFIGURE_DEPENDS ${root}/assets/ai/*.weights)
golad_embed(golad embedded_weights ${weights})
include(${root}/cmake/fonts.cmake)
golad_embed(golad embedded_fonts ${GOLAD_FONT} ${GOLAD_STRONG_FONT})

set_target_properties(golad PROPERTIES LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/never_paused.txt)
# That file names functions that never give way, nor call one that does; the others are slowed a little.
# Asyncify makes the fibers, and does not work with WebAssembly's own exceptions. It cleans up
# after itself; optimizing any further here would take four times as long, for a tenth of the size.
target_link_options(golad PRIVATE -fexceptions -sASYNCIFY -O1 -sBINARYEN_EXTRA_PASSES=--optimize-level=1
  "-sASYNCIFY_REMOVE=@${CMAKE_CURRENT_SOURCE_DIR}/never_paused.txt"
  -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sSTACK_SIZE=1MB
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sENVIRONMENT=web -sEXPORT_ES6 -sDYNAMIC_EXECUTION=0
  -sEXPORTED_FUNCTIONS=_run_fibers -sEXPORTED_RUNTIME_METHODS=FS,ENV --no-entry -Wno-version-check)

file(GLOB page CONFIGURE_DEPENDS site/*)
add_custom_command(OUTPUT ${PROJECT_BINARY_DIR}/site/index.html DEPENDS golad ${page} site.cmake VERBATIM
  COMMAND ${CMAKE_COMMAND} -Droot=${root} -Dbuild=${PROJECT_BINARY_DIR} -Dfrom=${from}
          -Demscripten=${EMSCRIPTEN_ROOT_PATH} -P ${CMAKE_CURRENT_SOURCE_DIR}/site.cmake)
add_custom_target(golad_site ALL DEPENDS ${PROJECT_BINARY_DIR}/site/index.html)

# For scripts/lint, since clang-tidy knows neither em++ nor files that are compiled as one.
file(GLOB_RECURSE own RELATIVE ${root} *.cpp)
list(FILTER own EXCLUDE REGEX node_modules)
set(commands "")
foreach(file ${own})
  list(APPEND commands "{\"directory\": \"${root}\", \"file\": \"${root}/${file}\", \"command\": \"clang++ \
--target=wasm32-unknown-emscripten --sysroot=${EMSCRIPTEN_SYSROOT} -isystem ${EMSCRIPTEN_SYSROOT}/include/compat \
-std=c++20 -fexperimental-library -Wall -Wextra -DIMGUI_USE_WCHAR32 -I${root} -I${root}/web/include \
-isystem ${borrowed} -isystem ${from}/imgui -c ${root}/${file}\"}")
endforeach()
list(JOIN commands ",\n" commands)
file(WRITE ${PROJECT_BINARY_DIR}/lint/compile_commands.json "[${commands}]\n")
