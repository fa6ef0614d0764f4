file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} protocol/*.cpp client/*.cpp)
add_library(golad_net STATIC ${sources})
golad_layer(golad_net PUBLIC)
golad_optimize_lightly(golad_net)
target_link_libraries(golad_net PUBLIC golad_core PRIVATE Boost::url nlohmann_json::nlohmann_json)

# For the rest, a page has web/libraries.cmake and web/platform/.
if(EMSCRIPTEN)
  return()
endif()

golad_sources(desktop client/desktop/*.cpp client/platform/*.cpp server/*.cpp)
target_sources(golad_net PRIVATE ${desktop})
golad_keep_windows_apart(golad_net)
target_link_libraries(golad_net PRIVATE OpenSSL::SSL SQLiteCpp Threads::Threads)
