# For scripts/lint: how clang-tidy is to compile the files that are for Windows alone.
include(cmake/lint_database.cmake)
file(GLOB_RECURSE own core/*.cpp gpu/*.cpp net/*.cpp tests/*.cpp viewer/*.cpp)
list(FILTER own INCLUDE REGEX "/windows/[^/]*$")
get_directory_property(flags COMPILE_DEFINITIONS)
list(TRANSFORM flags PREPEND -D)
set(standard ${CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES})
list(FILTER standard INCLUDE REGEX "/c\\+\\+")
foreach(folder ${standard} ${borrowed} ${from}/openssl/include ${gtest}/include
               ${PROJECT_BINARY_DIR}/gpu/glad/include)
  list(APPEND flags "-isystem ${folder}")
endforeach()
golad_lint_database(FILES ${own} FLAGS --target=x86_64-w64-mingw32 -nostdinc++ ${flags})
