# glad writes the OpenGL loader. Debian's package of it works only with the system's Python.
find_program(GOLAD_PYTHON python3 HINTS /usr/bin REQUIRED)
set(glad ${CMAKE_CURRENT_BINARY_DIR}/glad)
add_custom_command(
  OUTPUT ${glad}/src/gl.c ${glad}/include/glad/gl.h
  COMMAND ${GOLAD_PYTHON} -m glad --quiet --reproducible --out-path ${glad}
          --api gl:core=4.3 --extensions= c
  VERBATIM)
add_library(golad_glad STATIC ${glad}/src/gl.c)
target_include_directories(golad_glad SYSTEM PUBLIC ${glad}/include)

add_library(golad_gpu STATIC backends.cpp)
golad_layer(golad_gpu PUBLIC)
target_link_libraries(golad_gpu PUBLIC golad_core golad_glad)
