#include "cli/output/results.h"
#include <fmt/core.h>

#include <nlohmann/json.hpp>

namespace golad::cli {
namespace {

using OrderedJson = nlohmann::ordered_json;

OrderedJson as_json(std::monostate /*null*/) { return nullptr; }
OrderedJson as_json(const auto& scalar) { return scalar; }

OrderedJson as_json(const Document& document) {
  if (document.form == Document::Form::Scalar)
    return std::visit([](const auto& scalar) { return as_json(scalar); }, document.scalar);
  OrderedJson json =
      document.form == Document::Form::List ? OrderedJson::array() : OrderedJson::object();
  for (const Document& part : document.parts)
    (json.is_array() ? json.emplace_back() : json[part.key]) = as_json(part);
  return json;
}

}  // namespace

std::string json_text(const Document& document) {
  return as_json(document).dump(-1, ' ', false, OrderedJson::error_handler_t::replace) + '\n';
}

void print_absences(const Absences& absences, bool under_table) {
  for (const auto& [backend, reason] : absences) {
    if (under_table) {
      fmt::print("{:<10} not run: {}\n", name_of(backend), with_flags(reason));
    } else {
      tell(fmt::format("{} not run: {}", name_of(backend), reason));
    }
  }
}

}  // namespace golad::cli
