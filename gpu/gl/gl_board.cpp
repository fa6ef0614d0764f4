#include "gpu/gl/gl_board.h"

#include "core/platform/stopwatch.h"
#include "gpu/gl/shaders.h"

namespace golad::gl {
namespace {

/// OpenGL does not tell. This suits the largest GPUs, and costs smaller ones little.
constexpr std::int64_t kGroupsAtOnce = 2048;
constexpr std::int64_t kSoftwareGroupsAtOnce = 8;
constexpr std::int64_t kMostStagedBytes = 16 << 20;
/// Keeps the queue short, so that the desktop's own drawing gets its turn.
constexpr std::uint64_t kPassesBetweenWaits = 64;

void barrier() { glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | GL_BUFFER_UPDATE_BARRIER_BIT); }

}  // namespace

struct GlBoard::Piece {
  const RowBuffer& band;
  /// Counted from the band's top.
  Point corner;
  /// The rows of the part that is being moved.
  std::int64_t first_row;
  std::int64_t rows;
  std::int64_t bytes;
};

GlBoard::GlBoard(Driver& driver, gpu::BoardLayout layout) : DeviceBoard(layout), driver_(driver) {
  const std::lock_guard current(driver_.context());
  bands_.emplace(driver_, layout);
}

GlBoard::~GlBoard() {
  with_context_if_any(driver_.context(), [&] { bands_.reset(); });
}

std::vector<gpu::StripShape> GlBoard::shapes(const gpu::Recipe& recipe) const {
  std::vector<gpu::StripShape> shapes;
  for (gpu::StripShape shape : recipe.shapes()) {
    shape = {shape.words, std::min(shape.generations, driver_.most_fused_generations())};
    if (shape.generations <= bands_->reach() && std::ranges::count(shapes, shape) == 0) {
      shapes.push_back(shape);
    }
  }
  if (shapes.empty()) shapes.push_back(recipe.single_generation_shape());
  return shapes;
}

GlBoard::Kernel& GlBoard::kernel_for(const gpu::Recipe& recipe, gpu::StripShape shape) {
  std::erase_if(kernels_, [&](const Kernel& kernel) { return kernel.recipe != recipe; });
  const auto known = std::ranges::find(kernels_, shape, &Kernel::shape);
  if (known != kernels_.end()) return *known;
  kernels_.push_back({recipe, shape, step_shader(recipe, shape, driver_.has_three_input_gates())});
  return kernels_.back();
}

void GlBoard::step(const gpu::Passes& passes) {
  const std::lock_guard current(driver_.context());
  const gpu::StripShape shape = passes.plan.shape;
  Kernel& kernel = kernel_for(passes.recipe, shape);
  driver_.use(kernel.source);
  const std::int64_t at_once = driver_.is_software() ? kSoftwareGroupsAtOnce : kGroupsAtOnce;
  const std::int64_t cells_per_row =
      std::int64_t{32} * gpu::kLanes * shape.words * shape.generations;
  const Stopwatch watch;
  for (std::uint64_t done = 1; done <= passes.count; ++done) {
    for (const RowBuffer& band : bands_->all()) {
      gpu::PassGeometry pass = layout().band(band.top, band.rows, passes.edges);
      const std::int64_t strips = cut_into_strips(pass, passes.plan, at_once);
      bands_->bind(band, pass);
      glBindBufferBase(GL_SHADER_STORAGE_BUFFER, kOutputBinding, band.spare.name());
      driver_.dispatch(strips, pass.strip_rows * cells_per_row, kernel.cells_a_second);
    }
    barrier();
    if (!passes.is_rehearsal) bands_->swap_with_spares();
    if (kernel.cells_a_second == 0 || done % kPassesBetweenWaits == 0 || done == passes.count) {
      glFinish();
      check("stepping");
      kernel.cells_a_second =
          layout().size.cells() * shape.generations * static_cast<double>(done) / watch.seconds();
    }
  }
}

std::vector<GlBoard::Piece> GlBoard::pieces_of(Point corner, const Board& part) const {
  const std::int64_t row_bytes = 8 * part.pitch();
  const std::int64_t most_rows = std::max<std::int64_t>(
      1, std::min(kMostStagedBytes, driver_.largest_buffer_bytes()) / row_bytes);
  std::vector<Piece> pieces;
  for (const RowBuffer& band : bands_->all()) {
    const std::int64_t end = std::min(corner.y + part.height(), band.top + band.rows);
    for (std::int64_t y = std::max(corner.y, band.top); y < end; y += most_rows) {
      const std::int64_t rows = std::min(most_rows, end - y);
      pieces.push_back({band, {corner.x, y - band.top}, y - corner.y, rows, rows * row_bytes});
    }
  }
  return pieces;
}

void GlBoard::copy(const Piece& piece, const Board& part, const Buffer& staging, bool to_board) {
  const gpu::BoardLayout staged(part);
  driver_.use(copy_shader());
  glBindBufferBase(GL_SHADER_STORAGE_BUFFER, to_board ? kOutputBinding : 0,
                   piece.band.cells.name());
  glBindBufferBase(GL_SHADER_STORAGE_BUFFER, to_board ? 0 : kOutputBinding, staging.name());
  set_vector(1, staged.plane_pitch, part.planes(), piece.rows);
  set_vector(to_board ? 2 : 3, 0, staged.plane_pitch, staged.row_pitch);
  set_vector(to_board ? 3 : 2, layout().word_at(piece.corner, 0), layout().plane_pitch,
             layout().row_pitch);
  driver_.dispatch(ceil_div(staged.plane_pitch * part.planes() * piece.rows, kGroupSize),
                   std::int64_t{32} * kGroupSize);
  barrier();
}

void GlBoard::upload(Point corner, const Board& part) {
  const std::lock_guard current(driver_.context());
  const Buffer staging;
  for (const Piece& piece : pieces_of(corner, part)) {
    glBindBuffer(GL_COPY_WRITE_BUFFER, staging.name());
    glBufferData(GL_COPY_WRITE_BUFFER, piece.bytes, part.row(piece.first_row, 0), GL_STREAM_DRAW);
    copy(piece, part, staging, true);
    glFinish();
    check("copying cells");
  }
}

void GlBoard::download(Point corner, Board& part) {
  const std::lock_guard current(driver_.context());
  const Buffer staging;
  for (const Piece& piece : pieces_of(corner, part)) {
    glBindBuffer(GL_COPY_READ_BUFFER, staging.name());
    glBufferData(GL_COPY_READ_BUFFER, piece.bytes, nullptr, GL_STREAM_READ);
    // The shader does not write the padding between rows.
    glClearBufferData(GL_COPY_READ_BUFFER, GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT, nullptr);
    copy(piece, part, staging, false);
    glGetBufferSubData(GL_COPY_READ_BUFFER, 0, piece.bytes, part.row(piece.first_row, 0));
    check("copying cells");
  }
}

Population GlBoard::count() {
  const std::lock_guard current(driver_.context());
  driver_.use(count_shader());
  glUniform1i(1, layout().kinds.color_planes());
  glUniform1i(2, layout().planes());
  const Buffer totals;
  Population population;
  for (const RowBuffer& band : bands_->all()) {
    const gpu::PassGeometry pass = layout().band(band.top, band.rows);
    bands_->bind(band, pass);
    std::array<GLuint, kLiveCells.size()> counts{};
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, kOutputBinding, totals.name());
    glBufferData(GL_SHADER_STORAGE_BUFFER, sizeof counts, counts.data(), GL_STREAM_READ);
    driver_.dispatch(ceil_div(counting_threads(pass), kGroupSize),
                     std::int64_t{32} * gpu::kRowsPerCounter * kGroupSize);
    barrier();
    glGetBufferSubData(GL_SHADER_STORAGE_BUFFER, 0, sizeof counts, counts.data());
    check("counting");
    population += layout().population_of(counts);
  }
  return population;
}

}  // namespace golad::gl
