#include "core/formats/save.h"

#include "core/base/error.h"
#include "core/formats/writers.h"
#include "core/io/text.h"
#include "core/platform/atomic_file.h"

namespace golad {
namespace {

using Writer = void (*)(const Pattern&, const Sink&, const Progress&);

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

void save_world(const std::filesystem::path& path, const Pattern& pattern,
                const Progress& progress) {
  const Writer write = choose_writer(path);
  write_file(path, [&](const Sink& sink) { write(pattern, sink, progress); });
}

void write_usually(const Pattern& pattern, const Sink& sink, const Progress& progress) {
  const CellCount cells = pattern.is_plane() ? pattern.tree()->population().total() : 0;
  choose_writer("board" + std::string(usual_extension(cells)))(pattern, sink, progress);
}

void check_save_path(const std::filesystem::path& path) {
  choose_writer(path);
  check_writable(path);
}

}  // namespace golad
