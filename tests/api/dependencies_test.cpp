#include <dlfcn.h>
#include <gtest/gtest.h>
#include <link.h>

#include "tests/support/boards.h"
#include "tests/support/system.h"

namespace golad {
namespace {

TEST(Library, LoadsWithoutAGpuDriver) {
  void* const library = dlopen("libgolad.so.0", RTLD_NOW | RTLD_NOLOAD);
  ASSERT_NE(library, nullptr);
  link_map* loaded = nullptr;
  ASSERT_EQ(dlinfo(library, RTLD_DI_LINKMAP, static_cast<void*>(&loaded)), 0);
  const std::string needs = run_program({"ldd", loaded->l_name}).out;
  dlclose(library);
  ASSERT_TRUE(mentions(needs, "libc.so"));
  for (const char* driver : {"libEGL", "libGL", "libcuda"}) {
    EXPECT_FALSE(mentions(needs, driver)) << needs;
  }
}

}  // namespace
}  // namespace golad
