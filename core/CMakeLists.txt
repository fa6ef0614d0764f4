# The part that needs nothing but the standard library, so that it builds on a bare GPU server.
add_library(golad_board STATIC
  base/memory.cpp
  board/board.cpp
  board/population.cpp
  board/soup.cpp
  stepping/long_run.cpp
  stepping/reference_stepper.cpp
  stepping/rule.cpp
  stepping/verify.cpp)
golad_layer(golad_board PUBLIC)
target_link_libraries(golad_board PUBLIC golad_kernels)

if(GOLAD_CUDA_ONLY)
  return()
endif()

find_package(fmt REQUIRED)
find_package(OpenMP REQUIRED COMPONENTS CXX)
find_package(ZLIB REQUIRED)
pkg_check_modules(highway REQUIRED IMPORTED_TARGET GLOBAL libhwy)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET GLOBAL stb)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)

add_library(golad_core STATIC
  base/parallel.cpp
  base/text.cpp
  board/checksum.cpp
  formats/atomic_file.cpp
  formats/golly_rule.cpp
  formats/library.cpp
  formats/macrocell_reader.cpp
  formats/open.cpp
  formats/pattern_writers.cpp
  formats/placement.cpp
  formats/plain_readers.cpp
  formats/png.cpp
  formats/readers.cpp
  formats/rle_reader.cpp
  formats/rule_text.cpp
  formats/save.cpp
  formats/text_reader.cpp
  formats/values.cpp
  game/game.cpp
  game/ios_string.cpp
  game/position.cpp
  game/record.cpp
  game/save_game.cpp
  game/setting_text.cpp
  game/settings.cpp
  game/standing.cpp
  game/start.cpp
  game/turn.cpp
  picture/picture.cpp
  stepping/cpu_stepper.cpp
  stepping/cpu_tile.cpp
  stepping/regions.cpp)
target_link_libraries(golad_core
  PUBLIC golad_board fmt::fmt
  PRIVATE OpenMP::OpenMP_CXX ZLIB::ZLIB PkgConfig::highway PkgConfig::stb PkgConfig::xxhash)

file(GLOB patterns CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/patterns/*.rle)
golad_embed(golad_core embedded_patterns ${patterns})
