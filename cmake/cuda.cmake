# Enables CUDA if GOLAD_CUDA is ON, or if it is AUTO and there is a toolkit that knows C++20.
if(NOT GOLAD_CUDA)
  return()
endif()

if(GOLAD_CUDA STREQUAL AUTO)
  find_package(CUDAToolkit 12 QUIET)
else()
  find_package(CUDAToolkit 12 REQUIRED)
endif()
if(NOT CUDAToolkit_FOUND)
  message(STATUS "No CUDA toolkit of version 12 or later, so no CUDA backend")
  return()
endif()

if(NOT CMAKE_CUDA_COMPILER)
  set(CMAKE_CUDA_COMPILER ${CUDAToolkit_NVCC_EXECUTABLE})
endif()

# enable_language would stop the whole build if nvcc refuses the host's compiler, as it does one that
# is newer than itself.
if(GOLAD_CUDA STREQUAL AUTO AND NOT GOLAD_NVCC_WORKS)
  set(probe ${PROJECT_BINARY_DIR}/CMakeFiles/probe.cu)
  file(WRITE ${probe} "#include <functional>\n#include <string>\n__global__ void probe() {}\n")
  set(host "$ENV{CUDAHOSTCXX}")
  if(NOT host)
    set(host "${CMAKE_CUDA_HOST_COMPILER}")
  endif()
  list(TRANSFORM host PREPEND -ccbin=)
  separate_arguments(flags UNIX_COMMAND "$ENV{CUDAFLAGS} ${CMAKE_CUDA_FLAGS}")
  execute_process(COMMAND ${CMAKE_CUDA_COMPILER} ${host} ${flags} -std=c++20 -c ${probe} -o ${probe}.o
                  RESULT_VARIABLE refused OUTPUT_VARIABLE said ERROR_VARIABLE said)
  if(refused)
    string(SUBSTRING "${said}" 0 600 said)
    message(WARNING "Building without CUDA, because nvcc does not work with this C++ compiler. "
                    "Name one that it supports, as in CUDAHOSTCXX=g++-12. It said:\n${said}")
    set(CUDAToolkit_FOUND FALSE)
    return()
  endif()
  set(GOLAD_NVCC_WORKS TRUE CACHE INTERNAL "")
endif()

# Machine code serves the later cards of its major version too, and any driver of the toolkit's. The
# PTX is for all other cards, but only a driver as new as the toolkit compiles it. Making PTX is the
# slow step, so cards share one, but for those from sm_100 on, whose code would spill with the old.
if(NOT DEFINED CMAKE_CUDA_ARCHITECTURES)
  set(CMAKE_CUDA_ARCHITECTURES OFF)
  set(GOLAD_CUDA_CODE_OPTIONS --generate-code=arch=compute_75,code=[compute_75,sm_75,sm_80,sm_90])
  if(CUDAToolkit_VERSION VERSION_GREATER_EQUAL 12.8)
    list(APPEND GOLAD_CUDA_CODE_OPTIONS --generate-code=arch=compute_100,code=[sm_100,sm_120])
  endif()
endif()
enable_language(CUDA)
set(CMAKE_CUDA_STANDARD 20)
set(CMAKE_CUDA_EXTENSIONS OFF)
# CMake learned this flag in 3.25.2, and Debian 12 has 3.25.1.
set(CMAKE_CUDA20_STANDARD_COMPILE_OPTION -std=c++20)
