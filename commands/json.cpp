#include "commands/json.h"

#include <nlohmann/json.hpp>

#include "core/base/error.h"
#include "core/io/text.h"

namespace golad::commands {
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

Document document_from(const nlohmann::json& json, int depth = 0) {
  // A document is copied and destroyed by recursion.
  constexpr int kDeepest = 16;
  if (json.is_boolean()) return json.get<bool>();
  if (json.is_number_unsigned()) return json.get<std::uint64_t>();
  if (json.is_number_integer()) return json.get<std::int64_t>();
  if (json.is_number_float()) return json.get<double>();
  if (json.is_string()) return json.get<std::string>();
  if (json.is_null()) return {};
  if (depth == kDeepest) throw BadInput("its lists and objects are nested too deeply");
  Document whole(json.is_array() ? Document::Form::List : Document::Form::Object);
  for (const auto& item : json.items())
    whole.add(json.is_array() ? "" : item.key(), document_from(item.value(), depth + 1));
  return whole;
}

}  // namespace

std::string json_text(const Document& document) {
  return as_json(document).dump(-1, ' ', false, OrderedJson::error_handler_t::replace) + '\n';
}

Document parse_json(std::string_view text) try {
  // An ordered object would take time for each key in proportion to those before it.
  return document_from(nlohmann::json::parse(text));
} catch (const nlohmann::json::exception& error) {
  // The message starts with an id in brackets, and may end with any amount of the text.
  constexpr std::size_t kLongest = 160;
  const std::string_view message = error.what();
  throw BadInput("this is not JSON: " +
                 printable(message.substr(message.find("] ") + 2, kLongest)));
}

}  // namespace golad::commands
