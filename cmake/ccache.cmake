# Compiles through ccache if it is installed, unless a launcher is named. Name an empty one to do
# without. Nothing that it hashes says where the checkout is, so all clones share their results.
if(DEFINED CMAKE_CXX_COMPILER_LAUNCHER)
  return()
endif()
find_program(ccache_program ccache)
set(ccache ${ccache_program})
# It is looked for each time, since it may have been removed.
unset(ccache_program CACHE)
if(NOT ccache)
  return()
endif()

# Without that sloppiness, it would leave alone all that uses a precompiled header.
set(launcher env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_SLOPPINESS=pch_defines,time_macros)
set(CMAKE_C_COMPILER_LAUNCHER ${launcher} ${ccache})
set(CMAKE_CXX_COMPILER_LAUNCHER ${launcher} ${ccache})
# For __FILE__, which every assertion holds.
add_compile_options($<$<COMPILE_LANGUAGE:C,CXX>:-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=>)
# By the files themselves, since one pass of nvcc's preprocessor does not see every card's code.
set(CMAKE_CUDA_COMPILER_LAUNCHER ${launcher} CCACHE_DEPEND=1 ${ccache})
