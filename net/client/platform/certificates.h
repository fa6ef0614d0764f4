#pragma once

#include <openssl/types.h>

namespace golad::net {

/// Has `tls` trust the authorities that the system does, and those in the file that SSL_CERT_FILE
/// names.
void trust_system_authorities(SSL_CTX* tls);

}  // namespace golad::net
