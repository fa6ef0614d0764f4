add_compile_options(
  "$<$<COMPILE_LANGUAGE:CXX>:-Wall;-Wextra>"
  "$<$<AND:$<COMPILE_LANGUAGE:CXX>,$<BOOL:${GOLAD_WERROR}>>:-Werror>")
if(GOLAD_SANITIZE)
  add_compile_options(
    "$<$<COMPILE_LANGUAGE:C,CXX>:-fsanitize=${GOLAD_SANITIZE};-fno-sanitize-recover=all>")
  add_link_options(-fsanitize=${GOLAD_SANITIZE})
endif()
if(GOLAD_FUZZ)
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-fsanitize=fuzzer-no-link>)
endif()

# Lets `target`, and whatever links it, include the current folder as "core/...", "gpu/..." and so
# on. Each layer gets an include root that holds only a link to itself, so an include that points
# the wrong way is not found.
function(golad_layer target scope)
  get_filename_component(layer ${CMAKE_CURRENT_SOURCE_DIR} NAME)
  set(root ${PROJECT_BINARY_DIR}/layers/${layer})
  file(MAKE_DIRECTORY ${root})
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${root}/${layer} SYMBOLIC)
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
