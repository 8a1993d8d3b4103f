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
                    HostAndPort endpoint)
        : ConnectionBase(&handler), loop_(loop), endpoint_(std::move(endpoint)) {}

    // Says why the socket was lost, or is empty.
    const std::string& trouble() const { return trouble_; }

    gloox::ConnectionError connect() override {
        const auto connected = [this] {
            m_state = gloox::StateConnected;
            m_handler->handleConnect(this);
        };
        const auto received = [this](const std::string& bytes) {
            m_handler->handleReceivedData(this, bytes);
        };
        const auto lost = [this](const std::string& cause) {
            trouble_ = cause;
            m_state = gloox::StateDisconnected;
            m_handler->handleDisconnect(this, gloox::ConnIoError);
        };
        m_state = gloox::StateConnecting;
        socket_.emplace(loop_, endpoint_, agents::Socket::Handlers{connected, received, lost});
        return gloox::ConnNoError;
    }

    bool send(const std::string& data) override {
        if (socket_) {
            socket_->send(data);
        }
        return socket_.has_value();
    }

    void disconnect() override {
        m_state = gloox::StateDisconnected;
        socket_.reset();
    }

    // Data arrives by itself, so gloox never has to ask.
    gloox::ConnectionError recv(int /*timeout*/) override { return gloox::ConnNoError; }
    gloox::ConnectionError receive() override { return gloox::ConnNoError; }
    void getStatistics(long& /*in*/, long& /*out*/) override {}
    ConnectionBase* newInstance() const override {
        return new GlooxConnection(*m_handler, loop_, endpoint_);
    }

private:
    agents::EventLoop& loop_;
    HostAndPort endpoint_;
    std::optional<agents::Socket> socket_;
    std::string trouble_;
};

}  // namespace stanze::xmpp
