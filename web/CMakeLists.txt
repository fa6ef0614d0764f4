# The viewer as WebAssembly, and the site around it.
include(libraries.cmake)
set(root ${PROJECT_SOURCE_DIR})

# The last is for std::stop_token. Another fiber may come to a static while the first has given way
# in its initializer; then both initialize it, where a guard would abort.
add_compile_options(-msimd128 -fexceptions -fno-threadsafe-statics -fexperimental-library)
foreach(layer kernels core gpu commands net viewer)
  add_subdirectory(../${layer} ${layer} EXCLUDE_FROM_ALL)
endforeach()

file(GLOB sources CONFIGURE_DEPENDS *.cpp platform/*.cpp)
add_executable(golad ${sources})
golad_layer(golad PRIVATE)
target_link_libraries(golad PRIVATE golad_viewer embind)

# A call that may have something to clean up goes through JavaScript. These are spared that, and so
# leak a little if memory runs out in them.
set(hot ai/evaluation/forecast.cpp analysis/stepping/patch_step.cpp picture/tally_row.cpp
  stepping/cpu/compiled/interpreter.cpp stepping/cpu/tile.cpp universe/hashlife/leaf_step.cpp)
list(TRANSFORM hot PREPEND ${root}/core/)
set_source_files_properties(${hot} DIRECTORY ../core PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS "-O3;-fignore-exceptions")

set_target_properties(golad PROPERTIES LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/never_paused.txt)
# That file names functions that never give way, nor call one that does; the others are slowed a little.
# Asyncify makes the fibers, and does not work with WebAssembly's own exceptions. It cleans up
# after itself; optimizing any further here would take four times as long, for a tenth of the size.
target_link_options(golad PRIVATE -fexceptions -sASYNCIFY -O1 -sBINARYEN_EXTRA_PASSES=--optimize-level=1
  "-sASYNCIFY_REMOVE=@${CMAKE_CURRENT_SOURCE_DIR}/never_paused.txt"
  -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sSTACK_SIZE=1MB
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sENVIRONMENT=web -sEXPORT_ES6 -sDYNAMIC_EXECUTION=0
  -sEXPORTED_FUNCTIONS=_run_fibers --no-entry -Wno-version-check
  -sEXPORTED_RUNTIME_METHODS=FS,ENV,wasmMemory,addFunction,removeFunction -sALLOW_TABLE_GROWTH)

file(GLOB_RECURSE page CONFIGURE_DEPENDS site/*)
add_custom_command(OUTPUT ${PROJECT_BINARY_DIR}/site/index.html DEPENDS golad ${page} site.cmake VERBATIM
  COMMAND ${CMAKE_COMMAND} -Droot=${root} -Dbuild=${PROJECT_BINARY_DIR} -Dfrom=${from}
          -Demscripten=${EMSCRIPTEN_ROOT_PATH} -P ${CMAKE_CURRENT_SOURCE_DIR}/site.cmake)
add_custom_target(golad_site ALL DEPENDS ${PROJECT_BINARY_DIR}/site/index.html)
add_subdirectory(embed)

include(${root}/cmake/lint_database.cmake)
file(GLOB_RECURSE own *.cpp)
list(FILTER own EXCLUDE REGEX node_modules)
golad_lint_database(FILES ${own} FLAGS --target=wasm32-unknown-emscripten --sysroot=${EMSCRIPTEN_SYSROOT}
                    -isystem ${EMSCRIPTEN_SYSROOT}/include/compat -fexperimental-library -DIMGUI_USE_WCHAR32
                    -I${root}/web/include -isystem ${borrowed} -isystem ${from}/imgui)
