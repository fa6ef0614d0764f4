# What is installed for other programs. It shows only golad/, so all the rest stays free to change.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(golad_library SHARED ${sources})
target_link_libraries(golad_library PRIVATE golad_gpu)
# So that it needs no library, such as EGL, for code that it never calls.
target_link_options(golad_library PRIVATE LINKER:--as-needed)
target_compile_features(golad_library INTERFACE cxx_std_17)
target_include_directories(golad_library PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
set_target_properties(golad_library PROPERTIES
  OUTPUT_NAME golad EXPORT_NAME golad VERSION ${PROJECT_VERSION} SOVERSION 0
  CXX_VISIBILITY_PRESET hidden)
