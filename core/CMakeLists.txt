# Compiled alone, since what is inlined into a hot loop should not depend on the files next to it.
set(hot ai/evaluation/forecast ai/network/inference ai/training/real_network
  ai/search/ analysis/stepping/patch_step rules/compiler/draft
  solver/games/word_board stepping/cpu/compiled/interpreter stepping/cpu/tile.cpp stepping/cpu/wide_step
  universe/hashlife/forest.cpp universe/hashlife/leaf_step)

add_library(golad_base INTERFACE)
golad_layer(golad_base INTERFACE base)
target_link_libraries(golad_base INTERFACE golad_kernels fmt::fmt)

# All of the core, for the layers above.
add_library(golad_core INTERFACE)
golad_layer(golad_core INTERFACE)
target_link_libraries(golad_core INTERFACE golad_base)

# Makes golad_<folder> of a folder. It sees the folders that it is ABOVE and
# all below those, and LINKS libraries.
function(golad_core_folder folder)
  cmake_parse_arguments(PARSE_ARGV 1 it "" "" "ABOVE;LINKS")
  golad_sources(sources ${folder}/*.cpp)
  set(target golad_${folder})
  add_library(${target} STATIC ${sources})
  golad_layer(${target} PUBLIC ${folder})
  golad_optimize_fully(${target})
  golad_unite_folders(${target} ${folder} ${hot})
  list(TRANSFORM it_ABOVE PREPEND golad_)
  target_link_libraries(${target} PUBLIC ${it_ABOVE} PRIVATE ${it_LINKS})
  target_link_libraries(golad_core INTERFACE $<LINK_ONLY:${target}>)
endfunction()

golad_core_folder(platform ABOVE base LINKS ZLIB::ZLIB)
golad_core_folder(io ABOVE platform LINKS ZLIB::ZLIB PkgConfig::minizip PkgConfig::zstd utfcpp_headers)
golad_core_folder(board ABOVE io LINKS PkgConfig::xxhash)
golad_core_folder(rules ABOVE board)
golad_core_folder(stepping ABOVE rules LINKS PkgConfig::highway)
golad_core_folder(picture ABOVE stepping)
golad_core_folder(universe ABOVE picture LINKS PkgConfig::highway PkgConfig::xxhash)
golad_core_folder(formats ABOVE universe LINKS GIF::GIF PkgConfig::xxhash ZLIB::ZLIB)
golad_core_folder(analysis ABOVE formats LINKS PkgConfig::highway)
golad_core_folder(timeline ABOVE analysis)
golad_core_folder(game ABOVE formats)
golad_core_folder(film ABOVE timeline game LINKS PkgConfig::stb utfcpp_headers)
golad_core_folder(ai ABOVE game LINKS PkgConfig::highway PkgConfig::xxhash)
golad_core_folder(solver ABOVE game LINKS PkgConfig::xxhash)
golad_core_folder(puzzle ABOVE ai)
golad_core_folder(rating ABOVE puzzle)
golad_core_folder(study ABOVE ai solver)
golad_core_folder(cluster ABOVE analysis study)

file(GLOB patterns CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/patterns/*.rle)
golad_embed(golad_formats embedded_patterns ${patterns})
file(GLOB weights CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/ai/*.weights)
golad_embed(golad_ai embedded_weights ${weights})
file(GLOB networks CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/ai/*.network)
golad_embed(golad_ai embedded_networks ${networks})
golad_embed(golad_puzzle embedded_puzzles ${PROJECT_SOURCE_DIR}/assets/puzzles/shipped.puzzles)
# The viewer draws with these too.
include(../cmake/fonts.cmake)
golad_embed(golad_film embedded_fonts ${GOLAD_FONT} ${GOLAD_STRONG_FONT})

if(EMSCRIPTEN)
  return()
endif()

if(TARGET PkgConfig::xbyak)
  target_link_libraries(golad_stepping PRIVATE PkgConfig::xbyak)
endif()
golad_keep_windows_apart(golad_platform)
if(WIN32)
  # Xbyak includes <windows.h>.
  set_source_files_properties(stepping/cpu/compiled/machine_code.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
target_link_libraries(golad_platform PRIVATE ${CMAKE_DL_LIBS} Threads::Threads)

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
