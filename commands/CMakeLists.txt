file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
add_library(golad_commands STATIC ${sources})
golad_layer(golad_commands PUBLIC)
golad_optimize_lightly(golad_commands)
# The installed library takes this layer in, so it links no network.
target_link_libraries(golad_commands PUBLIC golad_gpu)
target_compile_definitions(golad_commands PRIVATE GOLAD_VERSION="${PROJECT_VERSION}")

if(NOT EMSCRIPTEN)
  # Nothing in it is worth the time that optimizing its library takes.
  set_source_files_properties(json.cpp PROPERTIES COMPILE_OPTIONS -O0)
endif()
target_link_libraries(golad_commands PRIVATE nlohmann_json::nlohmann_json)
