#include <gtest/gtest.h>

#include "tests/support/system.h"

int main(int count, char** arguments) {
  testing::InitGoogleTest(&count, arguments);
  golad::enter_build_folder();
  return RUN_ALL_TESTS();
}
