#include "agents/xmpp/gloox/connection.hpp"

namespace stanze::xmpp {

gloox::ConnectionError GlooxConnection::connect() {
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

bool GlooxConnection::send(const std::string& data) {
    if (socket_) {
        socket_->send(data);
    }
    return socket_.has_value();
}

void GlooxConnection::disconnect() {
    m_state = gloox::StateDisconnected;
    socket_.reset();
}

}  // namespace stanze::xmpp
