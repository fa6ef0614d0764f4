# Fused multiply-adds round differently, and the AI must choose the same move on every CPU.
add_compile_options(-ffp-contract=off -fno-math-errno)

# Compiled alone, since what is inlined into a hot loop should not depend on the files next to it.
set(hot ai/evaluation/forecast ai/search/ analysis/stepping/patch_step rules/compiler/draft
  solver/games/small_board stepping/cpu/compiled/interpreter stepping/cpu/tile.cpp
  universe/hashlife/forest.cpp universe/hashlife/leaf_step)

# The part that needs nothing but the standard library, so that it builds on a bare GPU server.
file(GLOB compiler_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} rules/compiler/*.cpp)
add_library(golad_board STATIC
  ${compiler_sources}
  board/board.cpp
  board/population.cpp
  board/soup.cpp
  board/symmetry.cpp
  platform/memory.cpp
  platform/shared_library.cpp
  rules/hensel.cpp
  rules/notation.cpp
  rules/program.cpp
  rules/random_rule.cpp
  rules/rule.cpp
  stepping/pace.cpp
  stepping/reference_stepper.cpp
  stepping/stepper_trial.cpp)
golad_layer(golad_board PUBLIC)
golad_unite_folders(golad_board "[a-z]+" ${hot})
target_link_libraries(golad_board PUBLIC golad_kernels PRIVATE ${CMAKE_DL_LIBS})

if(GOLAD_CUDA_ONLY)
  return()
endif()

find_package(fmt REQUIRED)
find_package(GIF REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(highway REQUIRED IMPORTED_TARGET GLOBAL libhwy)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET GLOBAL stb)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
get_target_property(board_sources golad_board SOURCES)
list(REMOVE_ITEM sources ${board_sources})
add_library(golad_core STATIC ${sources})
golad_unite_folders(golad_core "[a-z]+" ${hot})
target_link_libraries(golad_core
  PUBLIC golad_board fmt::fmt
  PRIVATE GIF::GIF Threads::Threads ZLIB::ZLIB
          PkgConfig::highway PkgConfig::stb PkgConfig::xxhash PkgConfig::zstd)

file(GLOB patterns CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/patterns/*.rle)
golad_embed(golad_core embedded_patterns ${patterns})

file(GLOB weights CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/ai/*.weights)
golad_embed(golad_core embedded_weights ${weights})
# With every check in each unrolled circuit, these files would take many minutes to compile and
# to test. Their reads and writes are still checked.
set(unrolled stepping/cpu/tile.cpp analysis/stepping/patch_step.cpp universe/hashlife/leaf_step.cpp)
if(GOLAD_FUZZ)
  set_source_files_properties(${unrolled} PROPERTIES
    COMPILE_OPTIONS -fno-sanitize=undefined,fuzzer-no-link)
elseif(GOLAD_SANITIZE MATCHES address)
  set_source_files_properties(${unrolled} PROPERTIES
    COMPILE_OPTIONS "-O3;-fno-sanitize=undefined;-fno-sanitize-address-use-after-scope")
endif()

# The shared library in api/ takes these in, and must not export them.
set_target_properties(golad_core golad_board PROPERTIES
  POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
