#include "core/formats/save.h"

#include "core/base/error.h"
#include "core/io/text.h"
#include "core/platform/atomic_file.h"

namespace golad {
namespace {

using Writer = void (*)(const PatternView&, const Sink&, const WorkContext&);

Writer choose_writer(const std::filesystem::path& path) {
  const std::string name = lowercase(path.filename().string());
  if (name.ends_with(".rle") || name.ends_with(".rle.gz")) return write_rle;
  if (name.ends_with(".cells") || name.ends_with(".cells.gz")) return write_plaintext;
  if (name.ends_with(".mc") || name.ends_with(".mc.gz")) return write_macrocell;
  if (name.ends_with(".png")) return write_png;
  throw BadInput(path.string() +
                 ": the name must end in .rle, .mc, .cells, any of these with .gz, or .png");
}

}  // namespace

void save_pattern(const std::filesystem::path& path, const PatternView& pattern,
                  const WorkContext& context) {
  const Writer write = choose_writer(path);
  write_file(path, [&](const Sink& sink) { write(pattern, sink, context); });
}

void write_usually(const PatternView& pattern, const Sink& sink, const WorkContext& context) {
  choose_writer("board" + std::string(usual_extension(pattern)))(pattern, sink, context);
}

void check_save_path(const std::filesystem::path& path) {
  choose_writer(path);
  check_writable(path);
}

}  // namespace golad
