# golad_add_languages(target) compiles each translations/*.po into `target`. It defines
# `golad::embedded_catalogs()`, and `golad::plural_form(language, n)` by the files' own formulas.
find_program(GOLAD_MSGFMT msgfmt REQUIRED)

function(golad_add_languages target)
  file(GLOB files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.po)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
  set(catalogs "")
  set(formulas "")
  foreach(file ${files})
    get_filename_component(code ${file} NAME_WE)
    set(catalog ${CMAKE_CURRENT_BINARY_DIR}/${code}.mo)
    add_custom_command(OUTPUT ${catalog} DEPENDS ${file} VERBATIM
      COMMAND ${GOLAD_MSGFMT} --no-hash --endianness=little -o ${catalog} ${file})
    list(APPEND catalogs ${catalog})

    file(READ ${file} text)
    string(SHA256 checksum "${checksum}${text}")
    string(REPLACE "\r" "" text "${text}")
    string(REPLACE "\"\n\"" "" text "${text}")
    if(NOT text MATCHES "Plural-Forms:[^\n]* plural=([ n0-9%<>=!&|?:()]+)")
      message(FATAL_ERROR "${file} has no formula in its Plural-Forms")
    endif()
    string(APPEND formulas "  if (language == \"${code}\") return ${CMAKE_MATCH_1};\n")
  endforeach()
  golad_embed(${target} embedded_catalogs ${catalogs})
  # ccache does not see the files that a page's build embeds, and would give the old words.
  set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/embedded_catalogs.cpp PROPERTIES
    COMPILE_DEFINITIONS GOLAD_CATALOGS_CHECKSUM=${checksum})

  set(source ${CMAKE_CURRENT_BINARY_DIR}/plural_forms.cpp)
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
#include <cstdint>
#include <string_view>

#pragma GCC diagnostic ignored "-Wparentheses"

namespace golad {
std::size_t plural_form(std::string_view language, std::uint64_t n) {
@formulas@  return n != 1;
}
}
]])
  set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  target_sources(${target} PRIVATE ${source})
endfunction()
