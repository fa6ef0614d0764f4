file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(golad ${sources})
golad_layer(golad PRIVATE)
golad_optimize_lightly(golad)
target_link_libraries(golad PRIVATE golad_commands golad_net CLI11::CLI11)
set_source_files_properties(options/options.cpp PROPERTIES
  COMPILE_DEFINITIONS GOLAD_VERSION="${PROJECT_VERSION}")
# Nothing in it is worth the time that optimizing its library takes.
set_source_files_properties(options/options.cpp PROPERTIES COMPILE_OPTIONS -O0)
if(GOLAD_VIEWER)
  target_link_libraries(golad PRIVATE golad_viewer)
  set_source_files_properties(commands/view.cpp PROPERTIES COMPILE_DEFINITIONS GOLAD_WITH_VIEWER)
endif()
