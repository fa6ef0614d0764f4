#pragma once

#include "core/formats/writers.h"
#include "core/picture/picture.h"

namespace golad {

void encode_png(const Picture& picture, const Sink& sink);

}  // namespace golad
