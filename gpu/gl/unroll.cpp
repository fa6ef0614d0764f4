#include "gpu/gl/unroll.h"

#include <fmt/core.h>

#include <stdexcept>

#include "core/io/text.h"

namespace golad::gl {
namespace {

constexpr std::string_view kMark = "GOLAD_UNROLL";

/// What lies between the first `before` and the next `after`.
std::string_view between(std::string_view text, std::string_view before, std::string_view after) {
  const std::size_t found = text.find(before);
  if (found == std::string_view::npos) {
    throw std::logic_error(fmt::format("a shader lacks \"{}\"", before));
  }
  text.remove_prefix(found + before.size());
  return text.substr(0, text.find(after));
}

int value_of(std::string_view expression, std::string_view source) {
  for (const char operation : {'+', '*'}) {
    const std::size_t at = expression.find(operation);
    if (at == std::string_view::npos) continue;
    const int left = value_of(expression.substr(0, at), source);
    const int right = value_of(expression.substr(at + 1), source);
    return operation == '+' ? left + right : left * right;
  }
  expression = trimmed(expression);
  if (const auto number = parse_number<int>(expression)) return *number;
  return value_of(between(source, fmt::format("int {} = ", expression), ";"), source);
}

/// The statement or block that `text` begins with.
std::string_view first_statement(std::string_view text) {
  int depth = 0;
  std::size_t length = 0;
  for (const char c : text) {
    ++length;
    depth += c == '{' ? 1 : c == '}' ? -1 : 0;
    if (depth == 0 && (c == ';' || c == '}')) break;
  }
  return text.substr(0, length);
}

std::string unroll_in(std::string_view text, std::string_view source) {
  std::string result;
  for (std::size_t mark = 0; (mark = text.find(kMark)) != std::string_view::npos;) {
    result += text.substr(0, mark);
    const std::string_view loop = text.substr(mark);
    const std::string_view name = between(loop, "for (int ", " ");
    const int count = value_of(between(loop, " < ", ";"), source);
    text = loop.substr(loop.find(')') + 1);
    const std::string_view statement = first_statement(text);
    const std::string body = unroll_in(statement, source);
    for (int index = 0; index < count; ++index) {
      result += fmt::format("{{ const int {} = {};{} }}\n", name, index, body);
    }
    text.remove_prefix(statement.size());
  }
  return result.append(text);
}

}  // namespace

std::string unrolled(std::string_view source) { return unroll_in(source, source); }

}  // namespace golad::gl
