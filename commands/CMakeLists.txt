file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
add_library(golad_commands STATIC ${sources})
golad_layer(golad_commands PUBLIC)
golad_optimize_lightly(golad_commands)
# The installed library takes this layer in, so it links no network.
target_link_libraries(golad_commands PUBLIC golad_gpu)
target_compile_definitions(golad_commands PRIVATE GOLAD_VERSION="${PROJECT_VERSION}")
