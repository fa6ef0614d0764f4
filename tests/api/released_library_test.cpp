// Programs that were linked with an earlier libgolad must go on running with this one.

#include <dlfcn.h>
#include <golad/batch.h>
#include <golad/board.h>
#include <golad/game.h>
#include <golad/life.h>
#include <gtest/gtest.h>

#include <concepts>

#include "tests/support/released.h"

namespace golad {
namespace {

// A symbol's name says nothing of what it returns, or of how large an object is.
static_assert(sizeof(Life) == sizeof(void*));
static_assert(requires(const Life& life) {
  { Life::random(1, 1) } -> std::same_as<Life>;
  { Life::open("") } -> std::same_as<Life>;
  { Life::parse("") } -> std::same_as<Life>;
  { life.width() } -> std::same_as<std::int64_t>;
  { life.height() } -> std::same_as<std::int64_t>;
  { life.colors() } -> std::same_as<int>;
  { life.generation() } -> std::same_as<std::uint64_t>;
  { life.rule() } -> std::same_as<std::string>;
  { life.wraps() } -> std::same_as<bool>;
  { life.at(0, 0) } -> std::same_as<Life::Color>;
  { life.population() } -> std::same_as<std::uint64_t>;
  { life.population(Life::Color::Red) } -> std::same_as<std::uint64_t>;
  { life.checksum() } -> std::same_as<std::uint64_t>;
});

static_assert(sizeof(v1::Board) == sizeof(void*) && sizeof(v1::Game) == sizeof(void*) &&
              sizeof(v1::Batch) == sizeof(void*));
static_assert(sizeof(v1::Region) == 32 && sizeof(v1::Batch::Standing) == 16);
static_assert(sizeof(v1::Advice) == sizeof(std::string) + sizeof(std::vector<double>));
static_assert(std::same_as<decltype(v1::Facts::items)::value_type::second_type,
                           std::variant<std::monostate, bool, std::int64_t, std::uint64_t, double,
                                        std::string>>);

TEST(ReleasedLibrary, ColorsKeepTheirNumbers) {
  using enum Life::Color;
  static_assert(sizeof(Life::Color) == 1);
  int number = 0;
  for (const Life::Color color : {Dead, Red, Blue, Green, Yellow, Gray}) {
    EXPECT_EQ(static_cast<int>(color), number++);
  }
}

TEST(ReleasedLibrary, KeepsItsNameAndItsSymbols) {
  for (const Promise& promise : read_promises("released-symbols.txt")) {
    // Only the one that this program is linked with, and never an installed one.
    void* const library = dlopen(promise.subject.c_str(), RTLD_NOW | RTLD_NOLOAD);
    ASSERT_NE(library, nullptr) << promise.subject << " is not loaded";
    for (const std::string& symbol : promise.items) {
      EXPECT_NE(dlsym(library, symbol.c_str()), nullptr) << symbol;
    }
    dlclose(library);
  }
}

}  // namespace
}  // namespace golad
