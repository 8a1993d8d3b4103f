#include "agents/xmpp/stream.hpp"

#include <fmt/core.h>
#include <gloox/client.h>
#include <gloox/component.h>
#include <gloox/connectionlistener.h>

#include "agents/xmpp/gloox/connection.hpp"
#include "agents/xmpp/gloox/tags.hpp"
#include "agents/xmpp/gloox/tls.hpp"
#include "agents/xmpp/jid.hpp"
#include "agents/xmpp/xml.hpp"
#include "schema/limits.hpp"

namespace stanze::xmpp {
namespace {

// gloox does the greeting and the login. After that each stanza comes straight to us, since gloox
// would answer requests itself, and for a component from the wrong address.
template <class Gloox>
class GlooxStream final : public Stream, private Gloox, private gloox::ConnectionListener {
public:
    template <class... Arguments>
    GlooxStream(agents::EventLoop& loop, const HostAndPort& endpoint, Handlers handlers,
                const Arguments&... arguments)
        : Gloox(arguments...),
          endpoint_(endpoint),
          handlers_(std::move(handlers)),
          connection_(new GlooxConnection(*this, loop, endpoint)) {
        this->setConnectionImpl(connection_);
        this->setCompression(false);
        this->registerConnectionListener(this);
    }

    GlooxStream(const GlooxStream&) = delete;
    GlooxStream& operator=(const GlooxStream&) = delete;
    ~GlooxStream() override { close(); }

    Gloox& settings() { return *this; }

    void require_tls(const std::string& domain, const Trust& trust) {
        tls_ = new GlooxTls(*this, domain, trust);
        this->setEncryptionImpl(tls_);
        this->setTls(gloox::TLSRequired);
    }

    // Left with no TLS class, gloox makes one of its own, and leaks the 3 MB of certificates in it.
    void forgo_tls() { this->setEncryptionImpl(new GlooxTls(*this, "", Trust::pinned("none"))); }

    void send(const Element& stanza) override {
        if (const std::string xml = xml_of(stanza); xml.size() <= limits::stanza_bytes) {
            gloox::ClientBase::send(xml);
        }
    }

    void close() override {
        has_ended_ = true;
        Gloox::disconnect();
    }

private:
    void handleTag(gloox::Tag* tag) override {
        const bool is_stanza = tag != nullptr && (tag->name() == "message" ||
                                                  tag->name() == "presence" || tag->name() == "iq");
        if (has_ended_) {
            return;
        }
        if (is_stanza && is_ready_) {
            handlers_.stanza(element_of(*tag));
        } else {
            Gloox::handleTag(tag);
        }
    }

    bool onTLSConnect(const gloox::CertInfo& /*info*/) override { return tls_->isSecure(); }

    void onConnect() override {
        is_ready_ = true;
        handlers_.ready();
    }

    void onDisconnect(gloox::ConnectionError error) override {
        if (!std::exchange(has_ended_, true)) {
            handlers_.ended(explain(error));
        }
    }

    End explain(gloox::ConnectionError error) const {
        using enum End::Cause;
        const std::string server = endpoint_.to_string();
        const auto stream_error =
            error == gloox::ConnStreamError ? this->streamError() : gloox::StreamErrorUndefined;
        if (tls_ != nullptr && !tls_->certificate_fault().empty()) {
            return {refused, tls_->certificate_fault()};
        }
        if (error == gloox::ConnTlsNotAvailable) {
            return {refused, fmt::format("The server at {} offers no encryption.", server)};
        }
        if (error == gloox::ConnAuthenticationFailed || error == gloox::ConnNoSupportedAuth ||
            stream_error == gloox::StreamErrorNotAuthorized) {
            return {not_authorised,
                    fmt::format("The server at {} did not accept the {} for {}.", server,
                                tls_ != nullptr ? "password" : "secret", this->m_jid.bare())};
        }
        if (stream_error == gloox::StreamErrorHostUnknown) {
            return {refused, fmt::format("The server at {} does not serve {}.", server,
                                         this->m_jid.server())};
        }
        if (stream_error == gloox::StreamErrorConflict) {
            return {lost, fmt::format("Another program is connected to {} as {}.", server,
                                      this->m_jid.full())};
        }
        return {lost, fmt::format("No connection to {}: {}.", server,
                                  connection_->trouble().empty() ? "the server ended the stream"
                                                                 : connection_->trouble())};
    }

    HostAndPort endpoint_;
    Handlers handlers_;
    GlooxConnection* connection_;  // gloox owns these two.
    GlooxTls* tls_ = nullptr;
    bool is_ready_ = false;
    bool has_ended_ = false;
};

}  // namespace

std::unique_ptr<Stream> Stream::open(agents::EventLoop& loop, const ClientLogin& login,
                                     Handlers handlers) {
    auto stream = std::make_unique<GlooxStream<gloox::Client>>(
        loop, login.endpoint, std::move(handlers), gloox::JID(login.jid), login.password);
    stream->require_tls(domain_of(login.jid), login.trust);
    gloox::Client& client = stream->settings();
    client.disableRoster();
    client.presence().setPriority(-1);  // This keeps the account's own chats away from us.
    // gloox's SCRAM is slow, and buys nothing from a server that is known by its key.
    client.setSASLMechanisms(login.trust.fingerprint().empty()
                                 ? gloox::SaslMechAll & ~gloox::SaslMechAnonymous
                                 : gloox::SaslMechPlain);
    client.connect(false);
    return stream;
}

std::unique_ptr<Stream> Stream::open(agents::EventLoop& loop, const ComponentLogin& login,
                                     Handlers handlers) {
    auto stream = std::make_unique<GlooxStream<gloox::Component>>(
        loop, login.endpoint, std::move(handlers), gloox::XMLNS_COMPONENT_ACCEPT,
        login.endpoint.host, login.domain, login.secret);
    stream->forgo_tls();
    stream->settings().connect(false);
    return stream;
}

}  // namespace stanze::xmpp
