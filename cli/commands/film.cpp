#include <fmt/core.h>

#include "cli/commands/commands.h"
#include "cli/output/results.h"
#include "cli/output/terminal.h"
#include "commands/film.h"
#include "core/io/text.h"
#include "core/platform/memory.h"

namespace golad::cli {

Job film_command(CommandSyntax& options) {
  options.set_help("Save a game or a run as a film: GIF, MP4 or WebM",
                   "Examples:\n"
                   "  golad film game.golad --output game.mp4\n"
                   "  golad film --pattern glider-gun --generations 120 --output gun.gif\n"
                   "  golad film --random --size 480x250 --pixels 1920x1080 --output soup.webm");
  const bool& json = options.json_flag();
  auto& request = options.kept_request<FilmRequest>();
  return [&] {
    const FilmReport report = execute(request, terminal());
    if (json) return print_json(commands::document_of(report));
    fmt::print("{}: {} pixels, {}, {:.1f} s, {}\n", printable(*request.output),
               to_string(report.pixels), counted(report.frames, "frame"), report.seconds,
               format_bytes(static_cast<double>(report.bytes)));
  };
}

}  // namespace golad::cli
