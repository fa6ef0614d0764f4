#include "net/client/platform/certificates.h"

#include <openssl/ssl.h>

namespace golad::net {

void trust_system_authorities(SSL_CTX* tls) { SSL_CTX_set_default_verify_paths(tls); }

}  // namespace golad::net
