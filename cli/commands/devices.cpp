#include <fmt/core.h>

#include "cli/commands/commands.h"
#include "cli/output/results.h"
#include "cli/output/terminal.h"
#include "commands/backends/backends.h"
#include "core/platform/memory.h"

namespace golad::cli {
namespace {

void print_devices(const DeviceList& list) {
  for (std::size_t number = 0; number < list.devices.size(); ++number) {
    const gpu::DeviceInfo& device = list.devices[number];
    fmt::print("{:<8} {:>6}  {:<10} {:>8}  {} ({}){}\n", name_of(list.backend), number,
               name_of(device.kind),
               device.memory_bytes > 0 ? format_bytes(device.memory_bytes) : "-", device.name,
               device.driver, device.problem.empty() ? "" : ", which " + device.problem);
  }
  if (list.devices.empty())
    fmt::print("{:<8} {:>6}  {}\n", name_of(list.backend), "none", with_flags(list.absence));
}

}  // namespace

Job devices_command(CommandSyntax& options) {
  options.set_help("List the GPUs that --device can name",
                   "Example:\n"
                   "  golad devices\n"
                   "  golad bench --backend cpu,cuda --device 1");
  const bool& json = options.json_flag();
  return [&] {
    const std::vector lists = list_devices();
    if (json) {
      for (const DeviceList& list : lists) {
        if (list.devices.empty())
          tell(fmt::format("no {} device: {}", name_of(list.backend), list.absence));
      }
      return print_json(document_of(lists));
    }
    fmt::print("{:<8} {:>6}  {:<10} {:>8}  {}\n", "backend", "device", "kind", "memory",
               "name and driver");
    for (const DeviceList& list : lists) print_devices(list);
  };
}

}  // namespace golad::cli
