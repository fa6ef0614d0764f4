# golad_embed(target function files...) compiles the files into `target`, and defines
# `golad::EmbeddedFiles golad::function()` to list them. The assembler does the reading, and
# aligns each as CUDA's driver needs its code; for WebAssembly the preprocessor reads them.
function(golad_embed target function)
  set(assembly "")
  set(declarations "")
  set(entries "")
  set(paths "")
  if(NOT WIN32)
    set(hidden "[[gnu::visibility(\"hidden\")]]")
  endif()
  foreach(file ${ARGN})
    get_filename_component(path ${file} ABSOLUTE)
    get_filename_component(name ${file} NAME)
    string(MAKE_C_IDENTIFIER "golad_${function}_${name}" label)
    if(EMSCRIPTEN)
      # A ccache before 4.8 ignores the line that turns it off, and would give the old bytes.
      cmake_path(IS_PREFIX PROJECT_BINARY_DIR ${path} is_generated)
      if(NOT is_generated)
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
        file(SHA256 ${path} checksum)
        string(APPEND declarations "// ${checksum}\n")
      endif()
      string(APPEND declarations "#pragma clang diagnostic ignored \"-Wc23-extensions\"\n"
             "static const unsigned char ${label}[] = {\n#embed \"${path}\"\n};\n")
      set(bytes "reinterpret_cast<const char*>(${label}), sizeof ${label}")
    else()
      string(APPEND assembly ".balign 16\n${label}:\n.incbin \"${path}\"\n${label}_end:\n")
      string(APPEND declarations
             "extern \"C\" ${hidden} const char ${label}[], ${label}_end[];\n")
      set(bytes "${label}, ${label}_end")
    endif()
    string(APPEND entries "      {\"${name}\", {${bytes}}},\n")
    list(APPEND paths ${path})
  endforeach()
  if(assembly AND WIN32)
    set(assembly "asm(R\"asm(.section .rdata,\"dr\"\n${assembly}.text)asm\");")
  elseif(assembly)
    set(assembly "asm(R\"asm(.pushsection .rodata\n${assembly}.popsection)asm\");")
  endif()
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
// ccache:disable, because it does not see the files that the assembler reads.
#include "core/io/embedded.h"

@assembly@
@declarations@
namespace golad {
EmbeddedFiles @function@() {
  static const EmbeddedFile files[] = {
@entries@  };
  return files;
}
}
]])
  set_source_files_properties(${source} PROPERTIES OBJECT_DEPENDS "${paths}"
    SKIP_UNITY_BUILD_INCLUSION ON)
  target_sources(${target} PRIVATE ${source})
endfunction()
