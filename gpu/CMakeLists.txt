file(GLOB sources CONFIGURE_DEPENDS *.cpp device/*.cpp shader/*.cpp)
add_library(golad_gpu STATIC ${sources})
golad_layer(golad_gpu PUBLIC)
golad_optimize_lightly(golad_gpu)
target_link_libraries(golad_gpu PUBLIC golad_core golad_glad)

if(GOLAD_CUDA AND CUDAToolkit_FOUND)
  add_library(golad_cuda_kernels OBJECT cuda/kernels.cu)
  golad_layer(golad_cuda_kernels PRIVATE)
  target_link_libraries(golad_cuda_kernels PRIVATE golad_core)
  target_compile_options(golad_cuda_kernels PRIVATE ${GOLAD_CUDA_CODE_OPTIONS}
    -Xptxas=--warn-on-spills,--warn-on-local-memory-usage
    $<$<BOOL:${GOLAD_WERROR}>:--Werror=all-warnings>)
  # nvcc could write the fatbin by itself, but ccache keeps only objects.
  set(fatbin ${CMAKE_CURRENT_BINARY_DIR}/kernels.fatbin)
  add_custom_command(OUTPUT ${fatbin}
    COMMAND ${CMAKE_OBJCOPY} -O binary --only-section=.nv_fatbin
            $<TARGET_OBJECTS:golad_cuda_kernels> ${fatbin}
    DEPENDS golad_cuda_kernels $<TARGET_OBJECTS:golad_cuda_kernels>
    VERBATIM)
  math(EXPR version "1000 * ${CUDAToolkit_VERSION_MAJOR} + 10 * ${CUDAToolkit_VERSION_MINOR}")
  file(CONFIGURE OUTPUT kernels.version CONTENT ${version})
elseif(GOLAD_CUDA_KERNELS_FROM)
  # The card's code is the same under every system, so a build for Windows takes that of Linux.
  set(fatbin ${GOLAD_CUDA_KERNELS_FROM}/gpu/kernels.fatbin)
  file(STRINGS ${GOLAD_CUDA_KERNELS_FROM}/gpu/kernels.version version)
endif()

if(fatbin)
  golad_embed(golad_gpu embedded_cuda_files ${fatbin}
    cuda/intrinsics.inc cuda/pass_arguments.inc cuda/strip_thread.inc
    ../kernels/gpu/control.inc ../kernels/gpu/pass.inc ../kernels/gpu/rows.inc
    ../kernels/gpu/settling.inc ../kernels/gpu/strip.inc)
  golad_sources(installed cuda/installed.cpp cuda/nvrtc.cpp cuda/platform/*.cpp)
  target_sources(golad_gpu PRIVATE ${installed})
  set_source_files_properties(${installed} PROPERTIES COMPILE_DEFINITIONS
    "GOLAD_CUDA_VERSION=${version};GOLAD_CUDA_LIBRARIES=\"${CUDAToolkit_LIBRARY_DIR}\"")
else()
  target_sources(golad_gpu PRIVATE cuda/no_cuda.cpp)
endif()

# For the rest, a page has web/include/ and web/platform/.
if(EMSCRIPTEN)
  return()
endif()

# CUDA's host code needs no toolkit, so every build compiles it, and tests it on a stand-in driver.
file(GLOB cuda_host_sources CONFIGURE_DEPENDS cuda/host/*.cpp)
target_sources(golad_gpu PRIVATE ${cuda_host_sources})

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

golad_sources(gl_sources gl/*.cpp webgpu/*.cpp)
target_sources(golad_gpu PRIVATE ${gl_sources})
golad_keep_windows_apart(golad_gpu)
target_link_libraries(golad_gpu PRIVATE $<TARGET_NAME_IF_EXISTS:egl_headers>)
