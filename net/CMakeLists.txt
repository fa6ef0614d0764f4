find_package(nlohmann_json REQUIRED)
find_package(OpenSSL 3 REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(Threads REQUIRED)
find_package(Boost 1.81 CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS protocol/*.cpp server/*.cpp client/*.cpp)
add_library(golad_net STATIC ${sources})
golad_layer(golad_net PUBLIC)
target_link_libraries(golad_net
  PUBLIC golad_core
  PRIVATE Boost::headers nlohmann_json::nlohmann_json OpenSSL::SSL SQLite::SQLite3 Threads::Threads)
# Beast and JSON compile in half the time like this, and a server waits for its disk anyway.
target_compile_options(golad_net PRIVATE -O1)
set_source_files_properties(client/socket_line.cpp protocol/messages_json.cpp server/connection.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(golad-net-bench bench/main.cpp)
target_link_libraries(golad-net-bench PRIVATE golad_net)
