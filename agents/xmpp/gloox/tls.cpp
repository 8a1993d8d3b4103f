#include "agents/xmpp/gloox/tls.hpp"

#include <array>
#include <cerrno>

#include <fmt/core.h>
#include <gnutls/abstract.h>

#include "agents/runtime/secrets.hpp"
#include "schema/limits.hpp"
#include "schema/text/text.hpp"

namespace stanze::xmpp {
namespace {

std::string take(gnutls_datum_t datum) {
    std::string bytes(datum.data, datum.data + datum.size);
    gnutls_free(datum.data);
    return bytes;
}

}  // namespace

GlooxTls::GlooxTls(gloox::TLSHandler& handler, const std::string& domain, Trust trust)
    : TLSBase(&handler, domain), trust_(std::move(trust)) {
    if (gnutls_init(&session_, GNUTLS_CLIENT | GNUTLS_NONBLOCK | GNUTLS_NO_TICKETS) < 0) {
        throw std::bad_alloc();
    }
    gnutls_set_default_priority(session_);
    gnutls_credentials_set(session_, GNUTLS_CRD_CERTIFICATE, trust_.certificates());
    gnutls_server_name_set(session_, GNUTLS_NAME_DNS, domain.data(), domain.size());
    gnutls_transport_set_ptr(session_, this);
    gnutls_transport_set_pull_function(session_, pull);
    gnutls_transport_set_push_function(session_, push);
    gnutls_handshake_set_timeout(session_, 0);
    m_valid = true;
}

GlooxTls::~GlooxTls() {
    gnutls_deinit(session_);
}

bool GlooxTls::handshake() {
    const int status = gnutls_handshake(session_);
    if (status < 0 && gnutls_error_is_fatal(status) == 0) {
        return true;
    }
    if (status == 0) {
        certificate_fault_ =
            trust_.fingerprint().empty() ? check_authorities() : check_fingerprint();
        m_secure = certificate_fault_.empty();
    }
    m_handler->handleHandshakeResult(this, m_secure, m_certInfo);
    return m_secure;
}

bool GlooxTls::encrypt(const std::string& data) {
    std::string_view rest = data;
    while (m_secure && !rest.empty()) {
        const auto sent = gnutls_record_send(session_, rest.data(), rest.size());
        if (sent < 0) {
            return false;
        }
        rest.remove_prefix(static_cast<std::size_t>(sent));
    }
    return rest.empty();
}

int GlooxTls::decrypt(const std::string& data) {
    incoming_ += data;
    if (!m_secure) {
        handshake();
    }
    std::array<char, 16 * limits::kibibyte> record;
    // gloox may end the connection from inside the handler, which clears m_valid.
    while (m_secure && m_valid) {
        const auto size = gnutls_record_recv(session_, record.data(), record.size());
        if (size > 0) {
            m_handler->handleDecryptedData(this, {record.data(), static_cast<std::size_t>(size)});
        } else if (size == 0 || gnutls_error_is_fatal(static_cast<int>(size)) != 0) {
            m_handler->handleHandshakeResult(this, false, m_certInfo);
            break;
        } else if (incoming_.empty()) {
            break;
        }
    }
    return static_cast<int>(data.size());
}

ssize_t GlooxTls::pull(gnutls_transport_ptr_t self, void* data, std::size_t size) {
    auto& tls = *static_cast<GlooxTls*>(self);
    if (tls.incoming_.empty()) {
        gnutls_transport_set_errno(tls.session_, EAGAIN);
        return -1;
    }
    const std::size_t copied = tls.incoming_.copy(static_cast<char*>(data), size);
    tls.incoming_.erase(0, copied);
    return static_cast<ssize_t>(copied);
}

ssize_t GlooxTls::push(gnutls_transport_ptr_t self, const void* data, std::size_t size) {
    auto& tls = *static_cast<GlooxTls*>(self);
    tls.m_handler->handleEncryptedData(&tls, {static_cast<const char*>(data), size});
    return static_cast<ssize_t>(size);
}

std::string GlooxTls::check_fingerprint() const {
    unsigned count = 0;
    const gnutls_datum_t* chain = gnutls_certificate_get_peers(session_, &count);
    gnutls_pubkey_t key = nullptr;
    gnutls_datum_t der{};
    const bool is_readable =
        count > 0 && gnutls_pubkey_init(&key) == 0 &&
        gnutls_pubkey_import_x509_raw(key, chain, GNUTLS_X509_FMT_DER, 0) == 0 &&
        gnutls_pubkey_export2(key, GNUTLS_X509_FMT_DER, &der) == 0;
    gnutls_pubkey_deinit(key);
    return is_readable && agents::fingerprint_of(take(der)) == trust_.fingerprint()
               ? ""
               : "The server's certificate is not the one that the invitation names; ask the host "
                 "for a new invitation.";
}

std::string GlooxTls::check_authorities() const {
    unsigned faults = 0;
    const int status = gnutls_certificate_verify_peers3(session_, m_server.c_str(), &faults);
    if (status == 0 && faults == 0) {
        return "";
    }
    gnutls_datum_t explanation{};
    gnutls_certificate_verification_status_print(faults, GNUTLS_CRT_X509, &explanation, 0);
    return fmt::format("The certificate of {} cannot be trusted. {}", m_server,
                       status < 0 ? gnutls_strerror(status) : text::single_line(take(explanation)));
}

}  // namespace stanze::xmpp
