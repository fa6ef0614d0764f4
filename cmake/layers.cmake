# Lets `target`, and whatever links it, include the current folder as "core/...", "gpu/..." and so
# on, or only the folder within it that a further argument names. Each gets an include root that
# holds only a link to itself, so an include that points the wrong way is not found.
function(golad_layer target scope)
  get_filename_component(folder ${CMAKE_CURRENT_SOURCE_DIR}/${ARGN} ABSOLUTE)
  file(RELATIVE_PATH layer ${PROJECT_SOURCE_DIR} ${folder})
  string(MAKE_C_IDENTIFIER ${layer} name)
  set(root ${PROJECT_BINARY_DIR}/layers/${name})
  get_filename_component(parent ${root}/${layer} DIRECTORY)
  file(MAKE_DIRECTORY ${parent})
  file(CREATE_LINK ${folder} ${root}/${layer} SYMBOLIC)
  target_include_directories(${target} ${scope} ${root})
endfunction()

# Has a unity build take as one the files of `target` whose paths begin with the same match of
# `folder`, but for those that match a further argument. Adding a file then regroups no others.
function(golad_unite_folders target folder)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(apart ${ARGN})
    list(FILTER sources EXCLUDE REGEX ${apart})
  endforeach()
  foreach(source ${sources})
    if(source MATCHES "^(${folder})/")
      string(MAKE_C_IDENTIFIER ${CMAKE_MATCH_1} group)
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endif()
  endforeach()
endfunction()

# Sets `list` to the files of the current folder that match the further arguments, and that are for
# this system. Folders named linux/ and windows/ are for that system, posix/ is for Linux and a page,
# and desktop/ is for all but a page.
function(golad_sources list)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${ARGN})
  if(EMSCRIPTEN)
    set(others desktop|linux|windows)
  elseif(WIN32)
    set(others linux|posix)
  else()
    set(others windows)
  endif()
  list(FILTER sources EXCLUDE REGEX "(^|/)(${others})/")
  set(${list} ${sources} PARENT_SCOPE)
endfunction()

# Has a unity build take the files of `target` that are for Windows apart from the others, whose
# names <windows.h> would redefine.
function(golad_keep_windows_apart target)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "(^|/)windows/")
  set_source_files_properties(${sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
