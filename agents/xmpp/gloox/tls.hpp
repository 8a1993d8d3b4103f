#pragma once

#include <string>

#include <gloox/tlsbase.h>
#include <gnutls/gnutls.h>

#include "agents/xmpp/credentials.hpp"

namespace stanze::xmpp {

// TLS for one gloox connection. gloox's own cannot pin a key, lacks TLS 1.3, takes megabytes for
// each client, and aborts the process when a handshake fails.
class Tls final : public gloox::TLSBase {
public:
    Tls(gloox::TLSHandler& handler, const std::string& domain, Trust trust);
    Tls(const Tls&) = delete;
    Tls& operator=(const Tls&) = delete;
    ~Tls() override;

    // Why the server was not believed; empty if it was, or if it never came to that.
    const std::string& distrust() const { return distrust_; }

    bool handshake() override;
    bool encrypt(const std::string& data) override;
    int decrypt(const std::string& data) override;
    void cleanup() override { m_valid = false; }

    bool init(const std::string& /*key*/, const std::string& /*certificates*/,
              const gloox::StringList& /*authorities*/) override {
        return true;
    }
    void setCACerts(const gloox::StringList& /*authorities*/) override {}
    void setClientCert(const std::string& /*key*/, const std::string& /*certificates*/) override {}

private:
    static ssize_t pull(gnutls_transport_ptr_t self, void* data, std::size_t size);
    static ssize_t push(gnutls_transport_ptr_t self, const void* data, std::size_t size);
    std::string check_fingerprint() const;
    std::string check_authorities() const;

    Trust trust_;
    gnutls_session_t session_ = nullptr;
    std::string incoming_;
    std::string distrust_;
};

}  // namespace stanze::xmpp
