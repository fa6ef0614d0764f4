# What people download: GOLAD/ has the files, and the zip and the installer are made of that.
set(folder ${PROJECT_BINARY_DIR}/GOLAD)
set(name golad-${PROJECT_VERSION}-windows)
find_program(GOLAD_MAKENSIS makensis REQUIRED)

# These are compiled into the program, and their licences ask to go with it.
file(GLOB licences ${from}/*/debian/copyright)
foreach(package fonts-inter gcc-mingw-w64-base libcli11-dev libfmt-dev libstb-dev libutfcpp-dev libxbyak-dev
                libxxhash-dev mingw-w64-common nlohmann-json3-dev)
  list(APPEND licences /usr/share/doc/${package}/copyright)
endforeach()
list(FILTER licences EXCLUDE REGEX googletest)
set(copy_licences "")
foreach(licence ${licences})
  string(REGEX REPLACE "(/debian)?/copyright$" "" package ${licence})
  get_filename_component(package ${package} NAME)
  list(APPEND copy_licences COMMAND ${CMAKE_COMMAND} -E copy ${licence} ${folder}/licences/${package}.txt)
endforeach()

set(site ${PROJECT_SOURCE_DIR}/build-web/site)
add_custom_target(golad_package DEPENDS golad VERBATIM WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${folder}
  COMMAND ${CMAKE_COMMAND} -E copy_directory docs ${folder}/docs
  COMMAND ${CMAKE_COMMAND} -E copy README.md CHANGELOG.md LICENSE ${folder}
  ${copy_licences}
  COMMAND sh -c "[ ! -d \"$0\" ] || cp -r \"$0\" \"$1\"" ${site} ${folder}/site
  COMMAND ${CMAKE_OBJCOPY} --strip-all $<TARGET_FILE:golad> ${folder}/golad.exe
  # The same program, marked as one that gets no console.
  COMMAND ${CMAKE_OBJCOPY} --subsystem windows ${folder}/golad.exe ${folder}/golad-viewer.exe
  COMMAND ${CMAKE_COMMAND} -E chdir ${PROJECT_BINARY_DIR} ${CMAKE_COMMAND} -E tar cf ${name}.zip --format=zip GOLAD
  COMMAND ${CMAKE_COMMAND} -DFOLDER=${folder} -P windows/removals.cmake
  COMMAND ${GOLAD_MAKENSIS} -V2 -WX -NOCD -DVERSION=${PROJECT_VERSION} -DFILES=${folder}
          -DOUTPUT=${PROJECT_BINARY_DIR}/${name}-setup.exe windows/installer.nsi)
