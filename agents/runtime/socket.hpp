#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <system_error>

#include "agents/runtime/event_loop.hpp"
#include "schema/protocol/invitation.hpp"

namespace stanze::agents {

// This is an outgoing TCP connection. No handler is called once it is closed or destroyed.
class Socket {
public:
    struct Handlers {
        std::function<void()> connected;
        std::function<void(const std::string& bytes)> received;
        std::function<void(const std::string& cause)> lost;
    };

    Socket(EventLoop& loop, const HostAndPort& endpoint, Handlers handlers);
    Socket(const Socket&) = delete;
    Socket& operator=(const Socket&) = delete;
    ~Socket();

    void send(std::string_view bytes);
    void close();

private:
    class Connection;
    std::shared_ptr<Connection> connection_;
};

// Listens on the IP address and port for a moment, and returns the error if it cannot.
std::error_code try_listening(const std::string& address, std::uint16_t port);

}  // namespace stanze::agents
