file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} protocol/*.cpp client/*.cpp)
add_library(golad_net STATIC ${sources})
golad_layer(golad_net PUBLIC)
golad_optimize_lightly(golad_net)
target_link_libraries(golad_net PUBLIC golad_core PRIVATE Boost::url nlohmann_json::nlohmann_json)

# For the rest, a page has web/libraries.cmake and web/platform/.
if(EMSCRIPTEN)
  return()
endif()

find_package(nlohmann_json REQUIRED)
find_package(OpenSSL 3 REQUIRED)
find_package(SQLiteCpp REQUIRED)
find_package(Threads REQUIRED)
find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS url)

file(GLOB desktop CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
  client/desktop/*.cpp server/*.cpp)
target_sources(golad_net PRIVATE ${desktop})
target_link_libraries(golad_net PRIVATE OpenSSL::SSL SQLiteCpp Threads::Threads)
