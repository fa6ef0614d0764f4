if(GOLAD_MODULE_FOR)
  set(Python_EXECUTABLE ${GOLAD_MODULE_FOR})
  execute_process(COMMAND ${Python_EXECUTABLE} -m pybind11 --cmakedir OUTPUT_VARIABLE pybind11_ROOT
    OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
endif()
find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 CONFIG REQUIRED)

# It sees only the installed headers.
pybind11_add_module(golad_module NO_EXTRAS engine.cpp)
target_include_directories(golad_module PRIVATE ..)
target_link_libraries(golad_module PRIVATE golad_api)
target_link_options(golad_module PRIVATE LINKER:--as-needed LINKER:--exclude-libs,ALL)
# It compiles in half the time like this, and has no loop of its own.
target_compile_options(golad_module PRIVATE -O1)
set(package ${PROJECT_BINARY_DIR}/python/golad)
set_target_properties(golad_module PROPERTIES OUTPUT_NAME _engine LIBRARY_OUTPUT_DIRECTORY ${package})

if(SKBUILD)
  install(TARGETS golad_module DESTINATION golad)
  return()
endif()
# So that PYTHONPATH can name the build folder's python/.
file(MAKE_DIRECTORY ${package})
file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/golad golad/*.py golad/*.pyi golad/py.typed)
foreach(file ${files})
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/golad/${file} ${package}/${file} SYMBOLIC)
endforeach()
