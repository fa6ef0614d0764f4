// What scripts read. JSON may gain keys, and CSV may gain columns at its end.

#include <gtest/gtest.h>

#include <iterator>
#include <sstream>

#include <nlohmann/json.hpp>

#include "tests/support/system.h"

namespace golad {
namespace {

Arguments words_of(const std::string& line) {
  std::istringstream words(line);
  return {std::istream_iterator<std::string>(words), {}};
}

/// A call of `golad`, and the place and type of each value that it prints.
struct Promise {
  std::string subject;
  std::vector<std::string> items;

  [[nodiscard]] Arguments command() const {
    return golad_with(words_of(subject.substr(subject.find(' '))));
  }
};

std::vector<Promise> read_promises() {
  std::istringstream lines(read_file(GOLAD_SAMPLES "/../cli/documented-json.txt"));
  std::vector<Promise> promises;
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("golad ")) promises.push_back({line, {}});
    if (line.starts_with(' ')) promises.back().items = promises.back().items + words_of(line);
  }
  EXPECT_FALSE(promises.empty());
  return promises;
}

/// The types of what is at `place`, such as "moves[].plies", in the words of documented-json.txt.
std::vector<std::string> types_at(const nlohmann::json& value, const std::string& place) {
  if (place.empty()) {
    return {value.is_number_integer() ? "integer" : value.is_number() ? "real" : value.type_name()};
  }
  if (place.starts_with('.')) return types_at(value, place.substr(1));
  if (place.starts_with("[]")) {
    if (!value.is_array() || value.empty()) return {"missing"};
    std::vector<std::string> types;
    for (const nlohmann::json& item : value) types = types + types_at(item, place.substr(2));
    return types;
  }
  const std::string key = place.substr(0, place.find_first_of(".["));
  if (!value.contains(key)) return {"missing"};
  return types_at(value.at(key), place.substr(key.size()));
}

class DocumentedOutput : public testing::Test {
 protected:
  [[nodiscard]] std::string printed_by(const Arguments& command) const {
    const Outcome outcome =
        run_program(Arguments{"env", "XDG_CACHE_HOME=" + folder_.path()} + command);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return outcome.out;
  }

  static void expect_json(const std::string& text, const Promise& promise) {
    const nlohmann::json json = nlohmann::json::parse(text);
    for (const std::string& item : promise.items) {
      const std::size_t colon = item.find(':');
      const std::string allowed = '|' + item.substr(colon + 1) + '|';
      for (const std::string& type : types_at(json, item.substr(0, colon))) {
        EXPECT_NE(allowed.find('|' + type + '|'), std::string::npos) << item << " is " << type;
      }
    }
  }

  static void expect_columns(const std::string& csv, const std::string& columns) {
    const std::string header = csv.substr(0, csv.find('\n')) + ',';
    EXPECT_EQ(header.substr(0, columns.size() + 1), columns + ',');
  }

  TempFolder folder_;
};

TEST_F(DocumentedOutput, JsonKeepsItsKeysAndTheirTypes) {
  for (const Promise& promise : read_promises()) {
    SCOPED_TRACE(promise.subject);
    const bool saves_too = promise.subject.starts_with("golad bench");
    const std::string file = folder_ / "saved.json";
    const Arguments saving = saves_too ? Arguments{"--output", file} : Arguments{};
    expect_json(printed_by(promise.command() + saving), promise);
    if (saves_too) expect_json(read_file(file), promise);
  }
}

TEST_F(DocumentedOutput, BenchKeepsItsColumns) {
  const std::string columns =
      "width,height,rule,colors,edges,generation,backend,device,seconds,transfer_seconds,"
      "cells_per_second,speedup,population,checksum,agrees,skipped_share,threads,trials,"
      "median_cells_per_second,slowest_cells_per_second,driver,tuning";
  const std::string file = folder_ / "bench.csv";
  expect_columns(printed_by(golad_with(
                     {"bench", "--backend", "cpu", "--size", "64", "--csv", "--output", file})),
                 columns);
  expect_columns(read_file(file), columns);
}

TEST_F(DocumentedOutput, StudyKeepsItsColumns) {
  const std::string file = folder_ / "study.csv";
  static_cast<void>(printed_by(
      golad_with({"study", "--size", "6", "--level", "greedy", "--games", "2", "--csv", file})));
  expect_columns(read_file(file),
                 "preset,size,rule,passing,swap,level,rival,rival_banking,nodes,seed,games,wins,"
                 "draws,losses,score,score_low,score_high,draw_rate,mean_turns,cut_short,komi");
}

// It has no JSON: it prints a file of weights.
TEST_F(DocumentedOutput, TrainKeepsTheNamesOfItsWeights) {
  const std::string weights =
      printed_by(golad_with({"train", "--rounds", "1", "--games", "2", "--nodes", "20"}));
  EXPECT_TRUE(weights.starts_with("GOLAD weights ")) << weights;
  for (const std::string name : {"cells-0", "cells-1", "cells-2", "cells-3", "cells-4", "inland-0",
                                 "inland-1", "territory", "reach", "banks", "bias"}) {
    EXPECT_NE(weights.find('\n' + name + ' '), std::string::npos) << name;
  }
}

}  // namespace
}  // namespace golad
