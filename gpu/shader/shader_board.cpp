#include "gpu/shader/shader_board.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <limits>
#include <mutex>
#include <utility>

namespace golad::gpu {
namespace {

/// Neither API tells. This suits the largest GPUs, and costs smaller ones little.
constexpr std::int64_t kGroupsAtOnce = 2048;
constexpr std::int64_t kSoftwareGroupsAtOnce = 8;
constexpr std::int64_t kMostStagedBytes = 16 << 20;
/// One thread counts a whole block of a picture, and the shader has x in an int.
constexpr std::int64_t kLargestPaintedBlock = 512;
constexpr std::int64_t kFurthestPaintedColumn = std::int64_t{1} << 30;
/// Every device has a buffer for so many.
constexpr double kMostPaintedPixels = 1 << 25;

/// Puts the fields of these structs after argument 0.
template <class... Fields>
void set_arguments(Dispatch& dispatch, const Fields&... fields) {
  static_assert((sizeof(Index) + ... + sizeof fields) <= sizeof dispatch.arguments);
  Index* next = &dispatch.arguments[1];
  ((std::memcpy(next, &fields, sizeof fields), next += sizeof fields / sizeof(Index)), ...);
}

Index narrow(std::int64_t number) { return static_cast<Index>(number); }

}  // namespace

struct ShaderBoard::Piece {
  const RowBand& band;
  /// Counted from the band's top.
  Point corner;
  /// The rows of the part that is being moved.
  std::int64_t first_row;
  std::int64_t rows;
  std::size_t bytes;
};

ShaderBoard::ShaderBoard(ShaderDevice& device, BoardLayout layout)
    : DeviceBoard(layout), device_(device) {
  const std::int64_t most_rows = device.limits().largest_buffer_bytes / layout.row_bytes();
  if (most_rows == 0) {
    throw BadInput("one row of a " + to_string(layout.size) + " board is more than a buffer of " +
                   device.info().name + " holds; try option `backend=cpu`");
  }
  // Software renderers and integrated GPUs take main memory, and are not told when there is none.
  check_board(layout.size, layout.kinds, 3);
  const std::lock_guard held(api());
  // If one fails, the others must go while the lock is held.
  std::vector<RowBand> bands;
  for (std::int64_t left = ceil_div(layout.size.height, most_rows), top = 0; left > 0; --left) {
    const std::int64_t rows = (layout.size.height - top) / left;
    GpuBuffer cells = make_buffer(rows * layout.row_bytes());
    GpuBuffer spare = make_buffer(rows * layout.row_bytes());
    bands.push_back({std::exchange(top, top + rows), rows, std::move(cells), std::move(spare)});
  }
  bands_ = std::move(bands);
}

ShaderBoard::~ShaderBoard() {
  device_.release([&] {
    bands_.clear();
    stamps_ = {};
    wide_.reset();
  });
}

GpuBuffer ShaderBoard::make_buffer(std::int64_t bytes) const {
  GpuBuffer buffer = api().make_buffer(bytes);
  if (!buffer) throw_no_room(layout(), device_.info().name);
  return buffer;
}

std::int64_t ShaderBoard::reach() const {
  // The first band is the shortest, and a lone band is its own neighbor however far one looks.
  return bands_.size() == 1 ? std::numeric_limits<int>::max() : bands_.front().rows;
}

template <class... More>
Dispatch ShaderBoard::dispatch_for(const RowBand& band, const PassGeometry& pass,
                                   const More&... more) const {
  const RowBand& above = &band == &bands_.front() ? bands_.back() : *(&band - 1);
  const RowBand& below = &band == &bands_.back() ? bands_.front() : *(&band + 1);
  Dispatch dispatch{.inputs = {band.cells.get(), above.cells.get(), below.cells.get()}};
  set_arguments(dispatch, BandArguments{pass, narrow(above.rows), narrow(below.rows)}, more...);
  return dispatch;
}

std::vector<StripShape> ShaderBoard::shapes(const Recipe& recipe) const {
  std::vector<StripShape> shapes;
  for (StripShape shape : recipe.shapes()) {
    shape = {shape.words, std::min(shape.generations, device_.limits().most_fused_generations)};
    if (shape.generations <= reach() && std::ranges::count(shapes, shape) == 0)
      shapes.push_back(shape);
  }
  if (shapes.empty()) shapes.push_back(recipe.single_generation_shape());
  return shapes;
}

std::int64_t ShaderBoard::groups_at_once() const {
  return device_.info().kind == DeviceKind::Software ? kSoftwareGroupsAtOnce : kGroupsAtOnce;
}

void ShaderBoard::step_once(const Passes& passes, const ShaderDevice::Shader& shader) {
  const StripShape shape = passes.plan.shape;
  const int lanes = device_.limits().dialect.lanes();
  StripWatch watch = due_.begin_pass(passes, layout(), lanes);
  std::vector<PassGeometry> geometries;
  for (const RowBand& band : bands_) {
    PassGeometry& pass = geometries.emplace_back(layout().band(band.top, band.rows, passes.edges));
    // The cut sets `strips_across`, so it must come before the division reads that.
    const std::int64_t strips = cut_into_strips(pass, passes.plan, groups_at_once(), lanes);
    watch.strips_down += narrow(strips / pass.strips_across);
  }
  const std::int64_t all_strips =
      std::int64_t{watch.strips_down} * geometries.front().strips_across;
  if (passes.watches && due_.take_new_count(all_strips))
    stamps_ = {make_buffer(4 * all_strips), make_buffer(4 * all_strips)};

  const DueStrips::Range range =
      due_.reachable(geometries.front().strips_across, std::ssize(bands_));
  for (std::size_t index = 0; index < bands_.size(); ++index) {
    const RowBand& band = bands_[index];
    const PassGeometry& pass = geometries[index];
    const std::int64_t strips = pass.strips_across * ceil_div(pass.rows, pass.strip_rows);
    const double cells = range.cost_share * 32 * lanes * shape.words * pass.strip_rows;
    Dispatch dispatch = dispatch_for(band, pass, watch);
    const std::int64_t first = std::clamp<std::int64_t>(range.first - watch.first_strip, 0, strips);
    const std::int64_t count = std::min(range.end - watch.first_strip, strips) - first;
    dispatch.arguments[0] = narrow(first);
    dispatch.inputs[3] = stamps_[0].get();
    dispatch.output = band.spare.get();
    device_.run(shader, dispatch, count, cells * shape.generations, !passes.watches);
    if (!passes.watches) continue;
    dispatch.inputs[1] = band.spare.get();
    dispatch.output = stamps_[1].get();
    device_.run(device_.shader("watch", watch_shader), dispatch, count, cells, false);
    watch.first_strip += narrow(strips);
  }
}

void ShaderBoard::step(const Passes& passes) {
  const std::lock_guard held(api());
  wide_.reset();
  const std::shared_ptr shader = device_.stepping_shader(passes.recipe, passes.plan.shape);
  for (std::uint64_t done = 0; done < passes.count; ++done) {
    step_once(passes, *shader);
    if (passes.is_rehearsal) continue;
    for (RowBand& band : bands_) std::swap(band.cells, band.spare);
    if (passes.watches) std::swap(stamps_[0], stamps_[1]);
  }
  device_.finish();
}

void ShaderBoard::prepare_wide(const Automaton& automaton) {
  const ShaderLimits& device_limits = device_.limits();
  WideLimits limits{.threads_at_once = groups_at_once() * kLanes};
  limits.total_bytes = std::min(limits.total_bytes, device_limits.largest_buffer_bytes - 8);
  limits.most_steps = device_limits.most_loop_turns.value_or(limits.most_steps);
  std::vector<RowRange> ranges;
  ranges.reserve(bands_.size());
  for (const RowBand& band : bands_) ranges.push_back({band.top, band.rows});
  WideGeneration generation =
      plan_wide_generation(layout(), ranges, automaton, limits, device_.info().name);

  wide_.reset();
  const std::span words = std::as_bytes(std::span(generation.table->words));
  GpuBuffer table = make_buffer(std::ssize(words));
  api().write(*table, words);
  GpuBuffer totals = make_buffer(4 * generation.total_words);
  GpuBuffer blocks = make_buffer(4 * generation.block_words);
  wide_ = {std::move(generation), std::move(table), std::move(totals), std::move(blocks)};
}

void ShaderBoard::run_wide(const WideLaunch& launch) {
  // A step is two taps for each of 32 cells, and takes as long as so many cells of Life.
  constexpr double kCellsAStep = 512;
  const RowBand& band = bands_[launch.band];
  Dispatch dispatch{
      .inputs = {band.cells.get(), wide_->totals.get(), wide_->blocks.get(), wide_->table.get()},
      .output = band.spare.get()};
  // WebGPU lets no buffer be both.
  if (launch.kernel != WideKernel::Step)
    dispatch.output =
        std::exchange(dispatch.inputs[launch.kernel == WideKernel::Totals ? 1 : 2], nullptr);
  set_arguments(dispatch, launch.geometry);
  device_.run(*device_.stepping_shader(
                  {launch.kernel, layout().kinds, wide_->generation.table->has_blocks}),
              dispatch, launch.groups,
              kCellsAStep * kGroupSize * static_cast<double>(launch.steps));
}

void ShaderBoard::step_wide(const Automaton& automaton, std::uint64_t generations) {
  const std::lock_guard held(api());
  if (!wide_ || wide_->generation.automaton != automaton) prepare_wide(automaton);
  due_.forget();
  for (; generations > 0; --generations) {
    for (const WideLaunch& launch : wide_->generation.launches) run_wide(launch);
    for (RowBand& band : bands_) std::swap(band.cells, band.spare);
  }
  device_.finish();
}

double ShaderBoard::due_share() {
  const std::lock_guard held(api());
  return due_.share_in([&](std::span<std::byte> stamps) { api().read(*stamps_[0], stamps); });
}

std::vector<ShaderBoard::Piece> ShaderBoard::pieces_of(Point corner, const Board& part) const {
  const std::int64_t row_bytes = 8 * part.pitch();
  const std::int64_t most_rows = std::max<std::int64_t>(
      1, std::min(kMostStagedBytes, device_.limits().largest_buffer_bytes) / row_bytes);
  std::vector<Piece> pieces;
  for (const RowBand& band : bands_) {
    const std::int64_t end = std::min(corner.y + part.height(), band.top + band.rows);
    for (std::int64_t y = std::max(corner.y, band.top); y < end; y += most_rows) {
      const std::int64_t rows = std::min(most_rows, end - y);
      pieces.push_back({band,
                        {corner.x, y - band.top},
                        y - corner.y,
                        rows,
                        static_cast<std::size_t>(rows * row_bytes)});
    }
  }
  return pieces;
}

void ShaderBoard::copy(const Piece& piece, const Board& part, const GpuObject& staging,
                       bool to_board) {
  const BoardLayout staged(part);
  CopyFields<Index> fields{narrow(staged.plane_pitch),
                           part.planes(),
                           narrow(piece.rows),
                           {0, narrow(staged.plane_pitch), narrow(staged.row_pitch)},
                           {narrow(layout().word_at(piece.corner, 0)), narrow(layout().plane_pitch),
                            narrow(layout().row_pitch)}};
  Dispatch dispatch{.inputs = {&staging}, .output = piece.band.cells.get()};
  if (!to_board) {
    std::swap(fields.from, fields.to);
    std::swap(dispatch.inputs[0], dispatch.output);
  }
  set_arguments(dispatch, fields);
  device_.run(device_.shader("copy", copy_shader), dispatch,
              ceil_div(staged.plane_pitch * part.planes() * piece.rows, kGroupSize),
              32 * kGroupSize);
}

void ShaderBoard::upload(Point corner, const Board& part) {
  const std::lock_guard held(api());
  due_.forget();
  for (const Piece& piece : pieces_of(corner, part)) {
    const GpuBuffer staging = make_buffer(static_cast<std::int64_t>(piece.bytes));
    api().write(*staging, std::as_bytes(std::span(part.row(piece.first_row, 0), piece.bytes / 8)));
    copy(piece, part, *staging, true);
    device_.finish();
  }
}

void ShaderBoard::download(Point corner, Board& part) {
  const std::lock_guard held(api());
  for (const Piece& piece : pieces_of(corner, part)) {
    const GpuBuffer staging = make_buffer(static_cast<std::int64_t>(piece.bytes));
    copy(piece, part, *staging, false);
    api().read(*staging,
               std::as_writable_bytes(std::span(part.row(piece.first_row, 0), piece.bytes / 8)));
  }
}

Population ShaderBoard::count() {
  const std::lock_guard held(api());
  const Kinds kinds = layout().kinds;
  ShaderDevice::Shader& shader = device_.shader(
      "count " + std::to_string(kinds.color_planes()) + ' ' + std::to_string(kinds.planes()),
      [&](Dialect dialect) { return count_shader(dialect, kinds); });
  Population population;
  for (const RowBand& band : bands_) {
    const PassGeometry pass = layout().band(band.top, band.rows);
    std::array<std::uint32_t, kLiveCells.size()> counts{};
    const GpuBuffer totals = make_buffer(sizeof counts);
    Dispatch dispatch = dispatch_for(band, pass);
    dispatch.output = totals.get();
    device_.run(shader, dispatch, ceil_div(counting_threads(pass), kGroupSize),
                32 * kRowsPerCounter * kGroupSize);
    api().read(*totals, std::as_writable_bytes(std::span(counts)));
    population += layout().population_of(counts);
  }
  return population;
}

std::shared_ptr<const Painting> ShaderBoard::paint(Rect region, std::int64_t block,
                                                   const Palette& palette) {
  const Size size{ceil_div(region.width, block), ceil_div(region.height, block)};
  if (region.empty() || layout().kinds.states > 2 || region.right() > kFurthestPaintedColumn ||
      block > std::min(kLargestPaintedBlock, reach()) || size.cells() > kMostPaintedPixels) {
    return nullptr;
  }
  const std::lock_guard held(api());
  const int planes = layout().planes();
  ShaderDevice::Shader& shader =
      device_.shader("paint " + std::to_string(planes),
                     [&](Dialect dialect) { return paint_shader(dialect, planes); });
  const GpuBuffer pixels = make_buffer(4 * size.width * size.height);
  // Each band paints the rows of pixels that start in it.
  for (const RowBand& band : bands_) {
    const std::int64_t top = std::max(region.y, round_up(band.top, block));
    const std::int64_t rows =
        ceil_div(std::min(region.bottom(), band.top + band.rows) - top, block);
    if (rows <= 0) continue;
    const PaintFields<Index> fields{narrow(block),
                                    narrow(region.x),
                                    narrow(top - band.top),
                                    narrow((top - region.y) / block),
                                    narrow(size.width),
                                    narrow(rows),
                                    narrow(region.bottom() - top),
                                    std::bit_cast<decltype(fields.palette)>(palette)};
    Dispatch dispatch = dispatch_for(band, layout().band(band.top, band.rows), fields);
    dispatch.output = pixels.get();
    // A pixel takes at least a word's work, and its shading.
    device_.run(shader, dispatch, ceil_div(size.width * rows, kGroupSize),
                static_cast<double>(block * std::max<std::int64_t>(block, 32) + 128) * kGroupSize);
  }
  return api().painting_of(*pixels, size);
}

}  // namespace golad::gpu
