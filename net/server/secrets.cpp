#include "net/server/secrets.h"

#include <fmt/ranges.h>
#include <openssl/rand.h>
#include <openssl/sha.h>

#include <vector>

#include "core/base/error.h"

namespace golad::net {

std::string random_digits(std::size_t count) {
  std::vector<unsigned char> bytes(count / 2);
  if (RAND_bytes(bytes.data(), static_cast<int>(bytes.size())) != 1)
    throw Failure("the system gives no random numbers");
  return fmt::format("{:02x}", fmt::join(bytes, ""));
}

std::string digest_of(std::string_view secret) {
  std::vector<unsigned char> digest(SHA256_DIGEST_LENGTH);
  SHA256(reinterpret_cast<const unsigned char*>(secret.data()), secret.size(), digest.data());
  return fmt::format("{:02x}", fmt::join(digest, ""));
}

}  // namespace golad::net
