#include "commands/json.h"

#include <nlohmann/json.hpp>
#include <utility>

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

/// Takes the events of nlohmann's parser, which gives these functions their names.
class DocumentBuilder {
 public:
  bool null() { return add({}); }
  bool boolean(bool truth) { return add(truth); }
  bool number_integer(std::int64_t number) { return add(number); }
  bool number_unsigned(std::uint64_t number) { return add(number); }
  bool number_float(double number, const std::string& /*text*/) { return add(number); }
  bool string(const std::string& text) { return add(text); }
  static bool binary(const OrderedJson::binary_t& /*bytes*/) { return false; }
  bool key(const std::string& name) {
    key_ = name;
    return true;
  }
  bool start_object(std::size_t /*count*/) { return open(Document::Form::Object); }
  bool start_array(std::size_t /*count*/) { return open(Document::Form::List); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }
  static bool parse_error(std::size_t /*place*/, const std::string& /*token*/,
                          const std::exception& error) {
    // The message starts with an id in brackets, and may end with any amount of the text.
    constexpr std::size_t kLongest = 160;
    const std::string_view message = error.what();
    throw BadInput("this is not JSON: " +
                   printable(message.substr(message.find("] ") + 2, kLongest)));
  }

  [[nodiscard]] Document take() { return std::move(open_.front().parts.at(0)); }

 private:
  bool add(Document value) {
    open_.back().add(std::exchange(key_, {}), std::move(value));
    return true;
  }
  bool open(Document::Form form) {
    // A document is copied and destroyed by recursion.
    constexpr std::size_t kDeepest = 16;
    if (open_.size() > kDeepest) throw BadInput("its lists and objects are nested too deeply");
    open_.emplace_back(form).key = std::exchange(key_, {});
    return true;
  }
  bool close() {
    Document whole = std::move(open_.back());
    open_.pop_back();
    key_ = whole.key;
    return add(std::move(whole));
  }

  /// The first only holds the result.
  std::vector<Document> open_{Document(Document::Form::List)};
  std::string key_;
};

}  // namespace

std::string json_text(const Document& document) {
  return as_json(document).dump(-1, ' ', false, OrderedJson::error_handler_t::replace) + '\n';
}

Document parse_json(std::string_view text) {
  DocumentBuilder builder;
  OrderedJson::sax_parse(text, &builder);
  return builder.take();
}

}  // namespace golad::commands
