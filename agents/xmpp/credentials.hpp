#pragma once

#include <memory>
#include <string>
#include <vector>

#include "schema/protocol/invitation.hpp"

struct gnutls_certificate_credentials_st;

namespace stanze::xmpp {

// This says how a server proves who it is: by a pinned key, or by a certificate authority. Copies
// share their certificates, so many clients cost little.
class Trust {
public:
    static Trust pinned(std::string fingerprint);

    // Trusts the system's authorities or, if a file is named, those in it.
    static Trust authorities(const std::string& file = {});

    const std::string& fingerprint() const { return fingerprint_; }
    gnutls_certificate_credentials_st* certificates() const { return certificates_.get(); }

private:
    explicit Trust(std::string fingerprint);

    std::string fingerprint_;
    std::shared_ptr<gnutls_certificate_credentials_st> certificates_;
};

struct ClientLogin {
    HostAndPort endpoint;
    std::string jid;  // It is a full JID, or only a domain to connect without logging in.
    std::string password;
    Trust trust;
    std::string invitation_token;     // If set, an account that does not exist is made.
    std::vector<HostAndPort> spares;  // A cluster's other nodes are tried in turn.
};

struct ComponentLogin {
    HostAndPort endpoint;
    std::string domain;
    std::string secret;
    std::vector<HostAndPort> spares;
};

}  // namespace stanze::xmpp
