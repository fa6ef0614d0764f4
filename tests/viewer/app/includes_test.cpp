#include <gtest/gtest.h>

#include <map>
#include <set>

#include "core/io/text.h"
#include "tests/support/boards.h"
#include "tests/support/system.h"

namespace golad {
namespace {

TEST(ViewerIncludes, PointOneWayAndKeepImGuiAndOpenGlOutOfTheState) {
  const std::filesystem::path viewer = GOLAD_SAMPLES "/../../viewer";
  const std::map<std::string, std::set<std::string_view>> may_include{
      {"ui", {"ui"}},
      {"game", {"ui", "game"}},
      {"online", {"ui", "game", "online"}},
      {"sandbox", {"ui", "sandbox"}},
      {"compare", {"ui", "compare"}},
      {"app", {"ui", "game", "online", "sandbox", "compare", "app"}}};
  for (const auto& [folder, allowed] : may_include) {
    for (const auto& file : std::filesystem::recursive_directory_iterator(viewer / folder)) {
      const std::string text = file.is_regular_file() ? read_file(file) : "";
      const bool is_state = file.path().parent_path().filename() == "state";
      for (const std::string_view line : split(text, "\n")) {
        if (!line.starts_with("#include")) continue;
        const std::vector path = split(line.substr(line.find(' ')), " \"<>/");
        const bool is_viewers = path[0] == "viewer";
        const bool needs_window = is_viewers ? path.size() < 3 || path[2] != "state"
                                             : path[0].starts_with("imgui") || path[0] == "glad" ||
                                                   mentions(line, "gpu/gl/");
        EXPECT_TRUE(!is_viewers || allowed.contains(path[1])) << file << line;
        EXPECT_FALSE(is_state && needs_window) << file << line;
      }
    }
  }
}

}  // namespace
}  // namespace golad
