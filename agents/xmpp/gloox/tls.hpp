#pragma once

#include <string>

#include <gloox/tlsbase.h>
#include <gnutls/gnutls.h>

#include "agents/xmpp/credentials.hpp"

namespace stanze::xmpp {

// This does TLS for one gloox connection. gloox's own cannot pin a key, lacks TLS 1.3, takes
// megabytes for each client, and aborts the process when a handshake fails.
class GlooxTls final : public gloox::TLSBase {
public:
    GlooxTls(gloox::TLSHandler& handler, const std::string& domain, Trust trust);
    GlooxTls(const GlooxTls&) = delete;
    GlooxTls& operator=(const GlooxTls&) = delete;
    ~GlooxTls() override;

    // Says why the server's certificate was rejected, or is empty.
    const std::string& certificate_fault() const { return certificate_fault_; }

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
    std::string certificate_fault_;
};

}  // namespace stanze::xmpp
