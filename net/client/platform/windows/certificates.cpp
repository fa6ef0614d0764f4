#include <winsock2.h>
// OpenSSL takes back some of the names that this defines, so it comes first.
#include <wincrypt.h>

#include <memory>

#include <openssl/ssl.h>

#include "net/client/platform/certificates.h"

namespace golad::net {
namespace {

using WindowsCertificate =
    std::unique_ptr<const CERT_CONTEXT, decltype(&CertFreeCertificateContext)>;

WindowsCertificate add_to(HCERTSTORE store, const X509* certificate) {
  unsigned char* bytes = nullptr;
  const int size = i2d_X509(certificate, &bytes);
  const CERT_CONTEXT* added = nullptr;
  if (size > 0) {
    CertAddEncodedCertificateToStore(store, X509_ASN_ENCODING, bytes, size, CERT_STORE_ADD_ALWAYS,
                                     &added);
  }
  OPENSSL_free(bytes);
  return {added, CertFreeCertificateContext};
}

/// Null unless Windows trusts the root of what the server has sent.
const CERT_CHAIN_CONTEXT* trusted_chain(X509_STORE_CTX* check) {
  HCERTSTORE sent = CertOpenStore(CERT_STORE_PROV_MEMORY, 0, 0, 0, nullptr);
  const WindowsCertificate own = add_to(sent, X509_STORE_CTX_get0_cert(check));
  const STACK_OF(X509)* others = X509_STORE_CTX_get0_untrusted(check);
  for (int index = 0; index < sk_X509_num(others); ++index)
    add_to(sent, sk_X509_value(others, index));

  char* usage = const_cast<char*>(szOID_PKIX_KP_SERVER_AUTH);
  CERT_CHAIN_PARA wanted{};
  wanted.cbSize = sizeof wanted;
  wanted.RequestedUsage.Usage = {1, &usage};
  const CERT_CHAIN_CONTEXT* chain = nullptr;
  if (own) CertGetCertificateChain(nullptr, own.get(), nullptr, sent, &wanted, 0, nullptr, &chain);
  CertCloseStore(sent, 0);
  // OpenSSL tells of a certificate that has run out, in the same words as on Linux.
  if (chain == nullptr || (chain->TrustStatus.dwErrorStatus & ~CERT_TRUST_IS_NOT_TIME_VALID) == 0)
    return chain;
  CertFreeCertificateChain(chain);
  return nullptr;
}

/// Windows fetches a root only when a chain needs it, so its store cannot be copied beforehand.
int verify_with_root_from_windows(X509_STORE_CTX* check, void* /*nothing*/) {
  if (const CERT_CHAIN_CONTEXT* chain = trusted_chain(check)) {
    const CERT_SIMPLE_CHAIN& links = *chain->rgpChain[0];
    const CERT_CONTEXT& root = *links.rgpElement[links.cElement - 1]->pCertContext;
    const unsigned char* bytes = root.pbCertEncoded;
    X509* copy = d2i_X509(nullptr, &bytes, static_cast<long>(root.cbCertEncoded));
    X509_STORE_add_cert(X509_STORE_CTX_get0_store(check), copy);
    X509_free(copy);
    CertFreeCertificateChain(chain);
  }
  return X509_verify_cert(check);
}

}  // namespace

void trust_system_authorities(SSL_CTX* tls) {
  SSL_CTX_set_default_verify_file(tls);
  SSL_CTX_set_cert_verify_callback(tls, verify_with_root_from_windows, nullptr);
}

}  // namespace golad::net
