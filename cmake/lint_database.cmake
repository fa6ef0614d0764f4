# golad_lint_database(FILES path... FLAGS flag...) tells scripts/lint how clang-tidy is to compile
# files for another system, since it knows neither that compiler nor files that are compiled as one.
function(golad_lint_database)
  cmake_parse_arguments(PARSE_ARGV 0 arg "" "" "FILES;FLAGS")
  list(JOIN arg_FLAGS " " flags)
  set(commands "")
  foreach(file ${arg_FILES})
    list(APPEND commands "{\"directory\": \"${PROJECT_SOURCE_DIR}\", \"file\": \"${file}\", \"command\": \
\"clang++ -std=c++20 -Wall -Wextra -I${PROJECT_SOURCE_DIR} ${flags} -c ${file}\"}")
  endforeach()
  list(JOIN commands ",\n" commands)
  file(WRITE ${PROJECT_BINARY_DIR}/lint/compile_commands.json "[${commands}]\n")
endfunction()
