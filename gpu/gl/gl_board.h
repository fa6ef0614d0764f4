#pragma once

#include <optional>

#include "gpu/gl/bands.h"

namespace golad::gl {

class GlBoard final : public gpu::DeviceBoard {
 public:
  GlBoard(Driver& driver, gpu::BoardLayout layout);
  ~GlBoard() override;

  [[nodiscard]] std::vector<gpu::StripShape> shapes(const gpu::Recipe& recipe) const override;
  void step(const gpu::Passes& passes) override;
  void upload(Point corner, const Board& part) override;
  void download(Point corner, Board& part) override;
  Population count() override;
  std::shared_ptr<const Painting> paint(Rect region, std::int64_t block,
                                        const Palette& palette) override;

 private:
  /// A stepping shader that has been used on this board.
  struct Kernel {
    gpu::Recipe recipe;
    gpu::StripShape shape;
    std::string source;
    double cells_a_second = 0;
  };

  [[nodiscard]] Kernel& kernel_for(const gpu::Recipe& recipe, gpu::StripShape shape);

  struct Piece;
  /// Cuts a transfer into pieces that each lie in one band and fit the staging buffer.
  [[nodiscard]] std::vector<Piece> pieces_of(Point corner, const Board& part) const;
  void copy(const Piece& piece, const Board& part, const Buffer& staging, bool to_board);

  Driver& driver_;
  std::optional<RowBuffers> bands_;
  std::vector<Kernel> kernels_;
};

}  // namespace golad::gl
