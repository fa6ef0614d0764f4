# golad_embed(target function files...) compiles the files into `target`, and defines
# `golad::EmbeddedFiles golad::function()` to list them. The assembler does the reading.
function(golad_embed target function)
  set(assembly "")
  set(declarations "")
  set(entries "")
  set(paths "")
  foreach(file ${ARGN})
    get_filename_component(path ${file} ABSOLUTE)
    get_filename_component(name ${file} NAME)
    string(MAKE_C_IDENTIFIER "golad_${function}_${name}" label)
    string(APPEND assembly "${label}:\n.incbin \"${path}\"\n${label}_end:\n")
    string(APPEND declarations
           "extern \"C\" [[gnu::visibility(\"hidden\")]] const char ${label}[], ${label}_end[];\n")
    string(APPEND entries "      {\"${name}\", {${label}, ${label}_end}},\n")
    list(APPEND paths ${path})
  endforeach()
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
// ccache:disable, because it does not see the files that the assembler reads.
#include "core/io/embedded.h"

asm(R"asm(.pushsection .rodata
@assembly@.popsection)asm");
@declarations@
namespace golad {
EmbeddedFiles @function@() {
  static const EmbeddedFile files[] = {
@entries@  };
  return files;
}
}
]])
  set_source_files_properties(${source} PROPERTIES OBJECT_DEPENDS "${paths}")
  target_sources(${target} PRIVATE ${source})
endfunction()
