# The manifest, the icon, the version and the mended runtime, for every program that links the core.
enable_language(RC)
configure_file(windows/golad.rc.in golad.rc @ONLY)
set_source_files_properties(${PROJECT_BINARY_DIR}/golad.rc PROPERTIES
  OBJECT_DEPENDS "${PROJECT_SOURCE_DIR}/windows/golad.manifest;${PROJECT_SOURCE_DIR}/assets/desktop/golad.ico")
add_library(golad_resources OBJECT ${PROJECT_BINARY_DIR}/golad.rc)
# These are for platform/windows/runtime.cpp, which none of our code calls.
target_link_options(golad_core INTERFACE LINKER:--undefined=_wopendir LINKER:--wrap=pthread_create
  LINKER:--wrap=_ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_)
target_sources(golad_core INTERFACE
  $<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>:$<TARGET_OBJECTS:golad_resources>>)
