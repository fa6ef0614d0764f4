#include "viewer/sandbox/state/about.h"

#include <algorithm>

#include "core/io/text.h"

namespace golad::viewer {
namespace {

std::string fit_to_show(std::string note) {
  std::ranges::replace(note, '\t', ' ');
  return printable(note);
}

}  // namespace

std::string About::credit() const {
  return notes.name + (notes.name.empty() || notes.author.empty() ? "" : "  ·  ") + notes.author;
}

About about(const OpenedPattern& opened) {
  About about{{fit_to_show(opened.notes().name), fit_to_show(opened.notes().author), {}}, {}};
  for (const std::string& line : opened.notes().comments)
    about.notes.comments.push_back(fit_to_show(line));
  for (const std::string& line : opened.warnings) about.warnings.push_back(fit_to_show(line));
  return about;
}

}  // namespace golad::viewer
