#include <fmt/core.h>

#include "cli/commands/commands.h"
#include "cli/output/results.h"
#include "cli/output/terminal.h"
#include "commands/backends/backends.h"
#include "core/platform/memory.h"

namespace golad::cli {
namespace {

struct DevicesCommand {
  bool json = false;
};

void describe(Options& options, DevicesCommand& command) {
  options.set_help("List the GPUs that --device can name",
                   "Example:\n"
                   "  golad devices\n"
                   "  golad bench --backend cpu,cuda --device 1");
  add_json(options, command.json);
}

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

void execute(const DevicesCommand& command) {
  const std::vector lists = list_devices();
  if (command.json) {
    for (const DeviceList& list : lists) {
      if (list.devices.empty())
        tell(fmt::format("no {} device: {}", name_of(list.backend), list.absence));
    }
    return print_json(document_of(lists));
  }
  fmt::print("{:<8} {:>6}  {:<10} {:>8}  {}\n", "backend", "device", "kind", "memory",
             "name and driver");
  for (const DeviceList& list : lists) print_devices(list);
}

}  // namespace

Job devices_command(Options& options) { return job_of<DevicesCommand>(options); }

}  // namespace golad::cli
