#include <fmt/core.h>

#include "cli/options/options.h"
#include "core/io/text.h"

namespace golad::cli {
namespace {

constexpr std::string_view kPage = R"(.TH GOLAD 1 "" "golad {}" "User Commands"
.SH NAME
golad \- play and study the Game of Life and Death
.SH SYNOPSIS
.B golad
.RI [ COMMAND ]
.RI [ OPTIONS ]
.SH DESCRIPTION
The Game of Life and Death is Conway's Life in up to four colors, played in turns.
With no command,
.B golad
opens a window in which to play it, or to draw, run and rewind patterns.
Each command takes
.BR \-\-help .
.SH COMMANDS
{}.SH EXIT STATUS
0 for success, 1 for a failure at run time, 2 for bad input, and 130 after an interruption.
.SH ENVIRONMENT
.TP
.B GOLAD_NO_JIT
If set, no code is made for a rule at run time. That is slower, and gives the same cells.
.SH FILES
.TP
.I ~/.config/golad
The viewer's settings.
.TP
.I ~/.local/state/golad
The library of games and boards, and the list of recent files.
.TP
.I ~/.cache/golad
The solver's tables, which may be deleted at any time.
.PP
.BR XDG_CONFIG_HOME ", " XDG_STATE_HOME " and " XDG_CACHE_HOME
move them.
.SH SEE ALSO
The full manual, which is installed in
.IR share/doc/golad .
)";

std::string escaped(std::string_view text) {
  std::string roff;
  for (const char letter : text) {
    roff += letter == '-' ? "\\-" : letter == '\\' ? "\\e" : std::string(1, letter);
  }
  return roff;
}

/// No line of it can be taken for a request.
std::string lines(std::string_view text) {
  std::string roff;
  for (const std::string_view line : split(text, "\n")) roff += "\\&" + escaped(line) + '\n';
  return roff;
}

std::string section(const CommandSyntax& command, const std::string& call) {
  std::string roff = fmt::format(".SS \"{}\"\n{}", escaped(call), lines(command.summary + '.'));
  for (const Option& entry : command.all()) {
    const std::string names = join(split(flags_of(entry), ","), ", ", [](std::string_view name) {
      return "\\fB" + escaped(name) + "\\fR";
    });
    roff +=
        fmt::format(".TP\n{} \\fI{}\\fR\n{}", names, escaped(entry.value_name), lines(entry.help));
  }
  roff += fmt::format(".PP\n.nf\n{}.fi\n", lines(command.examples));
  for (const CommandSyntax& inner : command.subcommands)
    roff += section(inner, call + ' ' + inner.name);
  return roff;
}

}  // namespace

std::string manual_page(const CommandSyntax& program, const std::string& version) {
  std::string commands;
  for (const CommandSyntax& command : program.subcommands)
    commands += section(command, "golad " + command.name);
  return fmt::format(kPage, version, commands);
}

}  // namespace golad::cli
