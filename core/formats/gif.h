#pragma once

#include <memory>

#include "core/formats/writers.h"
#include "core/picture/picture.h"

struct GifFileType;

namespace golad {

/// Sends pictures of one size to a sink, as an animation that loops.
class GifWriter {
 public:
  /// The colors of `palette` come out exactly, and their mixes nearly so.
  GifWriter(Sink sink, const Palette& palette, int frames_per_second);
  GifWriter& operator=(GifWriter&&) = delete;
  ~GifWriter() = default;

  void add(const Picture& picture);
  void finish();

 private:
  struct Close {
    void operator()(GifFileType* file) const;
  };

  void begin(Size size);

  Sink sink_;
  Palette palette_;
  int frames_per_second_;
  int frames_ = 0;
  /// The sink may throw, which must not happen inside the C library, so bytes wait here.
  std::string bytes_;
  std::unique_ptr<GifFileType, Close> file_;
};

}  // namespace golad
