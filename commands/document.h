#pragma once

#include <concepts>
#include <optional>
#include <string>
#include <variant>
#include <vector>
#include "core/board/population.h"
#include "core/universe/generation.h"

namespace golad::commands {

/// A result in the shape of JSON. Each result has one `document_of`, from which the program's JSON
/// and the library's `Facts` are both made. Outside scripts read the keys, so none ever changes or
/// goes away.
struct Document {
  enum class Form : std::uint8_t { Scalar, List, Object };
  using Scalar =
      std::variant<std::monostate, bool, std::int64_t, std::uint64_t, double, std::string>;

  /// Null.
  Document() = default;
  explicit Document(Form empty) : form(empty) {}
  Document(bool truth) : scalar(truth) {}
  template <std::signed_integral Number>
  Document(Number number) : scalar(std::int64_t{number}) {}
  template <std::unsigned_integral Number>
  Document(Number number) : scalar(std::uint64_t{number}) {}
  Document(double number) : scalar(number) {}
  template <std::convertible_to<std::string_view> Text>
  Document(const Text& text) : scalar(std::string(text)) {}
  Document(Generation generation) : scalar(generation.number()) {}
  /// A count of 2^64 or more becomes a string of digits.
  Document(CellCount count) : scalar(count.is_huge() ? Scalar(to_string(count)) : count.number()) {}
  template <class Value>
  Document(const std::optional<Value>& value) : Document(value ? Document(*value) : Document()) {}

  /// Appends a member to an object.
  void add(std::string_view name, Document value) {
    parts.emplace_back(std::move(value)).key = name;
  }

  /// The member of that name, which an object must have.
  [[nodiscard]] const Document& operator[](std::string_view name) const;

  Form form = Form::Scalar;
  Scalar scalar;
  /// A list's items, or an object's members.
  std::vector<Document> parts;
  /// This document's name in the object that holds it.
  std::string key;
};

using Members = std::initializer_list<std::pair<std::string_view, Document>>;

/// An object of the members of `first`, and then `members`.
[[nodiscard]] Document object_with(Document first, Members members);
[[nodiscard]] Document object_with(Members members);

/// A list of what `describe` makes of each item.
template <class Items, class Describe = std::identity>
[[nodiscard]] Document list_with(const Items& items, const Describe& describe = {}) {
  Document list(Document::Form::List);
  for (const auto& item : items) list.parts.emplace_back(describe(item));
  return list;
}

/// `value`, or null.
[[nodiscard]] Document only_if(bool holds, Document value);
/// Null for an empty text.
[[nodiscard]] Document text_or_null(std::string_view text);

[[nodiscard]] Document document_of(const Population& population, bool with_dying = false);

}  // namespace golad::commands
