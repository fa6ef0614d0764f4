#pragma once

#include <memory>
#include <span>

#include "core/formats/writers.h"
#include "core/picture/picture.h"

struct GifFileType;

namespace golad {

/// Sends pictures of one size to a sink, as an animation that loops.
class GifWriter {
 public:
  GifWriter(Sink sink, int frames_per_second);
  GifWriter& operator=(GifWriter&&) = delete;
  ~GifWriter() = default;

  /// A picture of up to 256 colors comes out exactly. In any other, similar colors become one, and
  /// that is one of `main_colors` if any is among them. It stays for so many `frames`.
  void add(const Picture& picture, int frames, std::span<const Color> main_colors);
  void finish();

 private:
  struct Close {
    void operator()(GifFileType* file) const;
  };

  void begin(Size size);

  Sink sink_;
  int frames_per_second_;
  int frames_ = 0;
  /// Only what differs from this one is written.
  Picture previous_;
  /// The sink may throw, which must not happen inside the C library, so bytes wait here.
  std::string bytes_;
  std::unique_ptr<GifFileType, Close> file_;
};

}  // namespace golad
