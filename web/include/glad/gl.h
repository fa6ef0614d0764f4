#pragma once

// A browser's OpenGL functions need no loader.
#include <GLES3/gl31.h>
