#pragma once

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "core/board/population.h"

// Only for files whose names end in json.cpp, which are built without optimization.

namespace golad::cli {

using Json = nlohmann::ordered_json;

inline Json as_json(CellCount count) {
  return count.is_huge() ? Json(to_string(count)) : Json(count.number());
}

inline Json as_json(const Population& population) {
  Json json;
  for (const Cell cell : kLiveCells) json[std::string(name_of(cell))] = as_json(population[cell]);
  json["total"] = as_json(population.total());
  return json;
}

inline Json text_or_null(std::string_view text) { return text.empty() ? Json() : Json(text); }

inline std::string line_of(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

inline void print(const Json& json) { fmt::print("{}", line_of(json)); }

}  // namespace golad::cli
