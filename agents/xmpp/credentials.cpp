#include "agents/xmpp/credentials.hpp"

#include <fmt/core.h>
#include <gnutls/gnutls.h>

namespace stanze::xmpp {

Trust::Trust(std::string fingerprint) : fingerprint_(std::move(fingerprint)) {
    gnutls_certificate_credentials_t certificates = nullptr;
    if (gnutls_certificate_allocate_credentials(&certificates) < 0) {
        throw std::bad_alloc();
    }
    certificates_.reset(certificates, gnutls_certificate_free_credentials);
}

Trust Trust::pinned(std::string fingerprint) {
    return Trust(std::move(fingerprint));
}

Trust Trust::authorities(const std::string& file) {
    Trust trust("");
    const int count = file.empty() ? gnutls_certificate_set_x509_system_trust(trust.certificates())
                                   : gnutls_certificate_set_x509_trust_file(
                                         trust.certificates(), file.c_str(), GNUTLS_X509_FMT_PEM);
    if (count <= 0) {
        throw Failure(fmt::format("No certificates could be read from {}.",
                                  file.empty() ? "the system's trust store" : file));
    }
    return trust;
}

}  // namespace stanze::xmpp
