#include "gpu/device/plan_cache.h"

#include <fmt/core.h>

#include <fstream>
#include <map>
#include <sstream>

#include "core/platform/atomic_file.h"
#include "core/platform/user_folders.h"

namespace golad::gpu {
namespace {

constexpr std::string_view kFirstLine = "GOLAD GPU plans 1";
constexpr int kMostStripRows = 1 << 16;

std::map<std::string, Plan> read_plans(const std::filesystem::path& file) {
  std::map<std::string, Plan> plans;
  std::ifstream text(file);
  std::string line;
  if (!std::getline(text, line) || line != kFirstLine) return plans;
  // A last line with no end may have been cut.
  while (std::getline(text, line) && !text.eof()) {
    const std::size_t tab = line.rfind('\t');
    std::istringstream numbers(line.substr(tab + 1));
    Plan plan;
    numbers >> plan.shape.words >> plan.shape.generations >> plan.shape.registers >>
        plan.strip_rows;
    if (numbers && plan.strip_rows >= 0 && plan.strip_rows <= kMostStripRows) {
      plans[line.substr(0, tab)] = plan;
    }
  }
  return plans;
}

}  // namespace

std::filesystem::path usual_plan_cache() {
  return user_folder(UserFolder::Cache) / "gpu-plans.txt";
}

std::optional<Plan> recall_plan(const std::filesystem::path& file, const std::string& key) {
  const std::map plans = read_plans(file);
  const auto found = plans.find(key);
  return found != plans.end() ? std::optional(found->second) : std::nullopt;
}

void remember_plan(const std::filesystem::path& file, const std::string& key, Plan plan) {
  std::map plans = read_plans(file);
  plans[key] = plan;
  std::error_code told_by_the_write;
  create_directories(file.parent_path(), told_by_the_write);
  write_file(file, [&](const Sink& sink) {
    sink(fmt::format("{}\n", kFirstLine));
    for (const auto& [name, kept] : plans) {
      sink(fmt::format("{}\t{} {} {} {}\n", name, kept.shape.words, kept.shape.generations,
                       kept.shape.registers, kept.strip_rows));
    }
  });
}

}  // namespace golad::gpu
