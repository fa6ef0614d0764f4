#include <stb_image.h>

#include "tests/viewer/desktop.h"

namespace golad {
namespace {

using CompareWindow = Desktop;

TEST_F(CompareWindow, DrawsAFilesResultsAndSavesThemAsAPicture) {
  const auto answer_with = [&](const std::string& file) {
    static_cast<void>(place_of("Cancel"));
    xdotool({"type", "--delay", "1", file});
    xdotool({"key", "Return"});
  };
  start({});
  click("CPU against GPU");
  click("Others");
  click("Add somebody's results…");
  answer_with(folder.write("theirs.json", read_file(GOLAD_SAMPLES "/bench-2.json")));
  constexpr Color kFirstLine{48, 144, 220};
  EXPECT_GT(bounds_of(kFirstLine, place_of("chart")).width, 100);

  click("Save");
  click("The chart, as PNG…");
  answer_with(folder / "chart.png");
  ASSERT_TRUE(eventually([&] { return std::filesystem::exists(folder / "chart.png"); }));
  int width = 0;
  int height = 0;
  const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
      stbi_load((folder / "chart.png").c_str(), &width, &height, nullptr, sizeof(Color)),
      stbi_image_free);
  ASSERT_EQ((Size{width, height}), (Size{1600, 900}));
  const auto* first = reinterpret_cast<const Color*>(pixels.get());
  EXPECT_GT(std::count(first, first + std::ptrdiff_t{width} * height, kFirstLine), 500);
}

}  // namespace

}  // namespace golad
