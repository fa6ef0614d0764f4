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
# The code for 8.0 serves 8.6 and 8.9 too, and the driver compiles the PTX for what comes after 9.0.
if(NOT DEFINED CMAKE_CUDA_ARCHITECTURES)
  set(CMAKE_CUDA_ARCHITECTURES 75-real 80-real 90)
endif()
enable_language(CUDA)
set(CMAKE_CUDA_STANDARD 20)
set(CMAKE_CUDA_EXTENSIONS OFF)
# CMake learned this flag in 3.25.2, and Debian 12 has 3.25.1.
set(CMAKE_CUDA20_STANDARD_COMPILE_OPTION -std=c++20)
