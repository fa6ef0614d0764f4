#include "gpu/gl/gl_board.h"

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
  const Band& band;
  /// Counted from the band's top.
  Point corner;
  /// The rows of the part that is being moved.
  std::int64_t first_row;
  std::int64_t rows;
  std::int64_t bytes;
};

GlBoard::GlBoard(Driver& driver, gpu::Layout layout) : DeviceBoard(layout), driver_(driver) {
  const std::lock_guard current(driver_.context());
  bands_.emplace(driver_, layout);
}

GlBoard::~GlBoard() {
  with_context_if_any(driver_.context(), [&] { bands_.reset(); });
}

int GlBoard::fused_generations() const {
  const int fused = std::min(DeviceBoard::fused_generations(), driver_.most_fused_generations());
  return fused <= bands_->reach() ? fused : 1;
}

void GlBoard::step(const Program& program, Edges edges, int generations, std::uint64_t passes) {
  const std::lock_guard current(driver_.context());
  const gpu::StripShape shape{gpu::shape_for_colors(layout().colors).words, generations};
  driver_.use(step_shader(program, shape, driver_.has_three_input_gates()));
  const std::int64_t at_once = driver_.is_software() ? kSoftwareGroupsAtOnce : kGroupsAtOnce;
  for (std::uint64_t done = 1; done <= passes; ++done) {
    for (const Band& band : bands_->all()) {
      gpu::Pass pass = layout().band(band.top, band.rows, edges);
      const std::int64_t strips = cut_into_strips(pass, shape, at_once);
      bands_->bind(band, pass);
      glBindBufferBase(GL_SHADER_STORAGE_BUFFER, kOutputBinding, band.spare.name());
      driver_.dispatch(strips, pass.strip_rows * gpu::kLanes * shape.words * 32 * generations);
    }
    barrier();
    bands_->swap_with_spares();
    if (done % kPassesBetweenWaits == 0 || done == passes) {
      glFinish();
      check("stepping");
    }
  }
}

std::vector<GlBoard::Piece> GlBoard::pieces_of(Point corner, const Board& part) const {
  const std::int64_t row_bytes = 8 * part.pitch();
  const std::int64_t most_rows = std::max<std::int64_t>(
      1, std::min(kMostStagedBytes, driver_.largest_buffer_bytes()) / row_bytes);
  std::vector<Piece> pieces;
  for (const Band& band : bands_->all()) {
    const std::int64_t end = std::min(corner.y + part.height(), band.top + band.rows);
    for (std::int64_t y = std::max(corner.y, band.top); y < end; y += most_rows) {
      const std::int64_t rows = std::min(most_rows, end - y);
      pieces.push_back({band, {corner.x, y - band.top}, y - corner.y, rows, rows * row_bytes});
    }
  }
  return pieces;
}

void GlBoard::copy(const Piece& piece, const Board& part, const Buffer& staging, bool to_board) {
  const gpu::Layout staged(part);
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
  glUniform1i(1, layout().planes());
  const Buffer totals;
  Population population;
  for (const Band& band : bands_->all()) {
    const gpu::Pass pass = layout().band(band.top, band.rows);
    bands_->bind(band, pass);
    std::array<GLuint, kLiveCells.size()> counts{};
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, kOutputBinding, totals.name());
    glBufferData(GL_SHADER_STORAGE_BUFFER, sizeof counts, counts.data(), GL_STREAM_READ);
    driver_.dispatch(ceil_div(counting_threads(pass), kGroupSize),
                     std::int64_t{32} * gpu::kRowsPerCounter * kGroupSize);
    barrier();
    glGetBufferSubData(GL_SHADER_STORAGE_BUFFER, 0, sizeof counts, counts.data());
    check("counting");
    population.add(counts);
  }
  return population;
}

}  // namespace golad::gl
