#pragma once

#include <optional>

#include "gpu/gl/bands.h"

namespace golad::gl {

class GlBoard final : public gpu::DeviceBoard {
 public:
  GlBoard(Driver& driver, gpu::Layout layout);
  ~GlBoard() override;

  [[nodiscard]] int fused_generations() const override;
  void step(const Program& program, Edges edges, int generations, std::uint64_t passes) override;
  void upload(Point corner, const Board& part) override;
  void download(Point corner, Board& part) override;
  Population count() override;

  [[nodiscard]] Driver& driver() const { return driver_; }
  [[nodiscard]] const Bands& bands() const { return *bands_; }

 private:
  struct Piece;
  /// Cuts a transfer into pieces that each lie in one band and fit the staging buffer.
  [[nodiscard]] std::vector<Piece> pieces_of(Point corner, const Board& part) const;
  void copy(const Piece& piece, const Board& part, const Buffer& staging, bool to_board);

  Driver& driver_;
  std::optional<Bands> bands_;
};

}  // namespace golad::gl
