#include "tests/support/released.h"

#include <iterator>
#include <sstream>
#include <stdexcept>

namespace golad {
namespace {

std::vector<std::string> words_between_spaces(const std::string& line) {
  std::istringstream words(line);
  return {std::istream_iterator<std::string>(words), {}};
}

}  // namespace

Arguments Promise::command() const {
  const Arguments words = words_between_spaces(subject);
  return golad_with({words.begin() + 1, words.end()});
}

std::vector<Promise> read_promises(const std::string& file) {
  std::istringstream lines(read_file(GOLAD_SAMPLES "/" + file));
  std::vector<Promise> promises;
  for (std::string line; std::getline(lines, line);) {
    if (line.empty() || line.starts_with('#')) continue;
    if (!line.starts_with(' ')) {
      promises.push_back({line, {}});
    } else if (!promises.empty()) {
      promises.back().items = promises.back().items + words_between_spaces(line);
    }
  }
  if (promises.empty()) throw std::runtime_error("nothing is listed in " + file);
  return promises;
}

}  // namespace golad
