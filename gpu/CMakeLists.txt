# The CUDA backend and what both GPU backends share need nothing but the toolkit.
file(GLOB device_sources CONFIGURE_DEPENDS device/*.cpp)
add_library(golad_device STATIC ${device_sources})
golad_layer(golad_device PUBLIC)
target_link_libraries(golad_device PUBLIC golad_board)

if(GOLAD_CUDA AND CUDAToolkit_FOUND)
  target_sources(golad_device PRIVATE cuda/cuda_device.cpp cuda/kernels.cu cuda/loaded_kernel.cpp cuda/nvrtc.cpp)
  target_compile_definitions(golad_device PRIVATE GOLAD_CUDA_LIBRARIES="${CUDAToolkit_LIBRARY_DIR}")
  golad_embed(golad_device embedded_cuda_sources cuda/intrinsics.inc cuda/strip_thread.inc
    ../kernels/gpu/pass.inc ../kernels/gpu/rows.inc ../kernels/gpu/strip.inc)
  # Linked statically, the runtime looks for the driver only when it is first called.
  target_link_libraries(golad_device PRIVATE CUDA::cudart_static)
  set_source_files_properties(cuda/kernels.cu PROPERTIES COMPILE_OPTIONS
    "-Xptxas=--warn-on-spills,--warn-on-local-memory-usage;$<$<BOOL:${GOLAD_WERROR}>:--Werror=all-warnings>")
  add_executable(golad-cuda-check cuda/check_main.cpp)
  target_link_libraries(golad-cuda-check PRIVATE golad_device)
else()
  target_sources(golad_device PRIVATE cuda/no_cuda.cpp)
endif()

if(GOLAD_CUDA_ONLY)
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
file(GLOB sources CONFIGURE_DEPENDS *.cpp compare/*.cpp gl/*.cpp)
add_library(golad_gpu STATIC ${sources})
target_link_libraries(golad_gpu PUBLIC golad_device golad_core golad_glad)
target_include_directories(golad_gpu SYSTEM PRIVATE ${egl_INCLUDE_DIRS})
target_compile_definitions(golad_gpu PRIVATE EGL_NO_X11 GOLAD_VERSION="${PROJECT_VERSION}")

file(GLOB shaders CONFIGURE_DEPENDS
  gl/shaders/*.glsl ${PROJECT_SOURCE_DIR}/kernels/rule/*.inc ${PROJECT_SOURCE_DIR}/kernels/gpu/*.inc)
golad_embed(golad_gpu embedded_shaders ${shaders})

# The shared library in api/ takes in what it uses of these, and must not export it.
set_target_properties(golad_gpu golad_device golad_glad PROPERTIES POSITION_INDEPENDENT_CODE ON
  C_VISIBILITY_PRESET hidden CXX_VISIBILITY_PRESET hidden CUDA_VISIBILITY_PRESET hidden)
