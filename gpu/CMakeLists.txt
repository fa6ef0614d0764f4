file(GLOB sources CONFIGURE_DEPENDS *.cpp device/*.cpp shader/*.cpp)
add_library(golad_gpu STATIC ${sources})
golad_layer(golad_gpu PUBLIC)
golad_optimize_lightly(golad_gpu)
target_link_libraries(golad_gpu PUBLIC golad_core golad_glad)

if(GOLAD_CUDA AND CUDAToolkit_FOUND)
  add_library(golad_cuda OBJECT cuda/cuda_device.cpp cuda/kernels.cu cuda/loaded_kernel.cpp cuda/nvrtc.cpp)
  golad_layer(golad_cuda PRIVATE)
  golad_optimize_lightly(golad_cuda)
  set_target_properties(golad_cuda PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_compile_definitions(golad_cuda PRIVATE GOLAD_CUDA_LIBRARIES="${CUDAToolkit_LIBRARY_DIR}")
  golad_embed(golad_cuda embedded_cuda_sources cuda/intrinsics.inc cuda/strip_thread.inc
    ../kernels/gpu/control.inc ../kernels/gpu/pass.inc ../kernels/gpu/rows.inc ../kernels/gpu/strip.inc)
  # Linked statically, the runtime looks for the driver only when it is first called.
  target_link_libraries(golad_cuda PRIVATE golad_core CUDA::cudart_static)
  set_source_files_properties(cuda/kernels.cu PROPERTIES COMPILE_OPTIONS
    "-Xptxas=--warn-on-spills,--warn-on-local-memory-usage;$<$<BOOL:${GOLAD_WERROR}>:--Werror=all-warnings>")
  target_link_libraries(golad_gpu PRIVATE golad_cuda)
else()
  target_sources(golad_gpu PRIVATE cuda/no_cuda.cpp)
endif()

# For the rest, a page has web/include/ and web/platform/.
if(EMSCRIPTEN)
  return()
endif()

# glad writes the OpenGL loader. Debian's package of it works only with the system's Python,
# whose packages pip's build environment would hide but for -E.
find_program(GOLAD_PYTHON python3 HINTS /usr/bin REQUIRED)
set(glad ${CMAKE_CURRENT_BINARY_DIR}/glad)
add_custom_command(
  OUTPUT ${glad}/src/gl.c ${glad}/include/glad/gl.h
  COMMAND ${GOLAD_PYTHON} -E -m glad --quiet --reproducible --out-path ${glad}
          --api gl:core=4.3 --extensions= c
  VERBATIM)
add_library(golad_glad STATIC ${glad}/src/gl.c)
target_include_directories(golad_glad SYSTEM PUBLIC ${glad}/include)

pkg_check_modules(egl REQUIRED egl)
file(GLOB gl_sources CONFIGURE_DEPENDS gl/*.cpp webgpu/*.cpp)
target_sources(golad_gpu PRIVATE ${gl_sources})
target_include_directories(golad_gpu SYSTEM PRIVATE ${egl_INCLUDE_DIRS})
target_compile_definitions(golad_gpu PRIVATE EGL_NO_X11)
