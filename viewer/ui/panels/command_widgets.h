#pragma once

#include "viewer/ui/panels/fields.h"
#include "viewer/ui/state/commands.h"

// Controls that show a command, and run it. They draw nothing for one that is not offered, and
// `text` takes the place of its label.

namespace golad::viewer {

void command_button(Commands& commands, CommandId id, ImVec2 size = {}, const char* text = nullptr);
/// Buttons of equal width, which fill a line, or so much of it.
void command_row(Commands& commands, std::initializer_list<CommandId> ids, float height = 0,
                 float width = 0);
void command_item(Commands& commands, CommandId id, const char* text = nullptr);

}  // namespace golad::viewer
