#pragma once

#include <optional>
#include <string>

#include <gloox/connectionbase.h>

#include "agents/runtime/socket.hpp"

namespace stanze::xmpp {

// This runs gloox on our event loop. gloox's own connection blocks, and aborts past 1,023
// descriptors.
class GlooxConnection final : public gloox::ConnectionBase {
public:
    GlooxConnection(gloox::ConnectionDataHandler& handler, agents::EventLoop& loop,
                    Endpoint endpoint)
        : ConnectionBase(&handler), loop_(loop), endpoint_(std::move(endpoint)) {}

    // Says why the socket was lost, or is empty.
    const std::string& trouble() const { return trouble_; }

    gloox::ConnectionError connect() override;
    bool send(const std::string& data) override;
    void disconnect() override;

    // Data arrives by itself, so gloox never has to ask.
    gloox::ConnectionError recv(int /*timeout*/) override { return gloox::ConnNoError; }
    gloox::ConnectionError receive() override { return gloox::ConnNoError; }
    void getStatistics(long& /*in*/, long& /*out*/) override {}
    ConnectionBase* newInstance() const override {
        return new GlooxConnection(*m_handler, loop_, endpoint_);
    }

private:
    agents::EventLoop& loop_;
    Endpoint endpoint_;
    std::optional<agents::Socket> socket_;
    std::string trouble_;
};

}  // namespace stanze::xmpp
