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
