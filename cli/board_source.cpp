#include "cli/board_source.h"

#include "cli/terminal.h"
#include "core/formats/library.h"

namespace golad::cli {

World BoardSource::open(Size default_soup_size) const {
  ProgressBar bar(has_pattern() ? "reading" : "making the board");
  if (file) return open_pattern(TextReader(*file), options, std::ref(bar));
  if (built_in) return open_pattern(built_in_pattern(*built_in).open(), options, std::ref(bar));
  return open_soup(soup, default_soup_size, options, std::ref(bar));
}

}  // namespace golad::cli
