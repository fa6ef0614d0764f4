#pragma once

#include "net/client/conversation.h"

// Outside scripts read these keys, so they never change or go away.

namespace golad::cli {

void print_json(const net::Address& server);
void print_json(const net::Invitation& invitation);
void print_json(const net::Address& server, const net::Games& open);

}  // namespace golad::cli
