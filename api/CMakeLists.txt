# What is installed for other programs. It shows only golad/, so all the rest stays free to change.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(golad_api OBJECT ${sources})
golad_layer(golad_api PRIVATE)
golad_optimize_fully(golad_api)
target_link_libraries(golad_api PRIVATE golad_commands)
target_include_directories(golad_api PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})

add_library(golad_library SHARED)
target_link_libraries(golad_library PRIVATE golad_api)
target_link_options(golad_library PRIVATE LINKER:--as-needed LINKER:--exclude-libs,ALL)
target_compile_features(golad_library INTERFACE cxx_std_17)
target_include_directories(golad_library PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
set_target_properties(golad_library PROPERTIES
  OUTPUT_NAME golad EXPORT_NAME golad VERSION ${PROJECT_VERSION} SOVERSION 0)

if(SKBUILD OR GOLAD_MODULE_FOR)
  add_subdirectory(python)
endif()
