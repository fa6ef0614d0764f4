#include "viewer/ui/state/language.h"

#include <algorithm>
#include <cstring>

#include "core/io/embedded.h"
#include "core/io/text.h"

namespace golad {
// cmake/languages.cmake writes these two.
EmbeddedFiles embedded_catalogs();
std::size_t plural_form(std::string_view language, std::uint64_t n);
}  // namespace golad

namespace golad::viewer {
namespace {

std::uint32_t catalog_number(std::string_view catalog, std::size_t offset) {
  std::uint32_t number = 0;
  std::memcpy(&number, catalog.data() + offset, sizeof number);
  return number;
}

/// A .mo file has two tables of lengths and offsets. Zeros part the forms of a text.
std::vector<std::string_view> catalog_forms(std::string_view catalog, int table,
                                            std::size_t index) {
  const std::size_t row = catalog_number(catalog, 12 + 4 * table) + 8 * index;
  return split(catalog.substr(catalog_number(catalog, row + 4), catalog_number(catalog, row)),
               {"\0", 1});
}

}  // namespace

Language::Language(std::string_view code, std::string_view catalog) : code_(code) {
  for (std::size_t index = 0; !catalog.empty() && index < catalog_number(catalog, 8); ++index) {
    const std::vector english = catalog_forms(catalog, 0, index);
    std::vector forms = catalog_forms(catalog, 1, index);
    if (english.empty()) {
      head_ = forms.front();
      continue;
    }
    // A context stands before its text, and ends in this character.
    const std::size_t start = english[0].find('\4') + 1;
    entries_[{english[0].substr(0, start > 0 ? start - 1 : 0), english[0].substr(start)}] = {
        english.size() > 1 ? english[1] : "", std::move(forms)};
  }
}

std::string_view Language::header(std::string_view name) const {
  for (const std::string_view line : split(head_, "\n")) {
    if (line.substr(0, line.find(':')) == name) return trimmed(line.substr(name.size() + 1));
  }
  return "English";
}

std::string Language::title() const {
  std::string title(header("X-Language-Name"));
  if (header("Last-Translator") != "model-translated") return title;
  const Key mark{"", "model-translated"};
  return title.append(" (").append(find(mark) != nullptr ? find(mark)->forms[0] : mark.second) +
         ')';
}

const Language::Entry* Language::find(Key key) const {
  const auto found = entries_.find(key);
  return found == entries_.end() ? nullptr : &found->second;
}

std::string_view Language::form_for(const Entry& entry, std::uint64_t count) const {
  return entry.forms[std::min(plural_form(code_, count), entry.forms.size() - 1)];
}

std::span<const Language> languages() {
  static const std::vector all = [] {
    std::vector found{Language("en")};
    for (const auto& [name, bytes] : embedded_catalogs())
      found.emplace_back(name.substr(0, name.find('.')), bytes);
    return found;
  }();
  return all;
}

const Language& language_for(const std::vector<std::string>& tags) {
  for (const std::string& tag : tags) {
    std::string code = lowercase(tag.substr(0, tag.find_first_of(".@")));
    std::ranges::replace(code, '-', '_');
    for (const std::string& wanted : {code, code.substr(0, code.find('_'))}) {
      for (const Language& language : languages()) {
        if (lowercase(language.code()) == wanted) return language;
      }
    }
  }
  return languages().front();
}

}  // namespace golad::viewer
