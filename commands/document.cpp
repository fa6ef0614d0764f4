#include "commands/document.h"
#include <algorithm>

namespace golad::commands {

const Document& Document::operator[](std::string_view name) const {
  return *std::ranges::find(parts, name, &Document::key);
}

Document object_with(Document first, Members members) {
  for (const auto& [name, value] : members) first.add(name, value);
  return first;
}

Document object_with(Members members) {
  return object_with(Document(Document::Form::Object), members);
}

Document only_if(bool holds, Document value) { return holds ? std::move(value) : Document(); }

Document text_or_null(std::string_view text) { return only_if(!text.empty(), text); }

Document document_of(const Population& population, bool with_dying) {
  Document counts(Document::Form::Object);
  for (const Cell cell : kLiveCells) counts.add(name_of(cell), population[cell]);
  if (with_dying) counts.add("dying", population.dying);
  counts.add("total", population.total());
  return counts;
}

}  // namespace golad::commands
