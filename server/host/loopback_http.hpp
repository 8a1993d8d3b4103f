#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "agents/runtime/event_loop.hpp"

namespace stanze::server {

// Answers GET requests with plain text or a redirection, on loopback only.
class LoopbackHttp {
public:
    struct Request {
        std::string target;
        std::uint16_t peer_port = 0;
    };
    struct Answer {
        bool is_found = false;
        std::string text;
        std::string location;  // If it is set, the client is sent on to it.
        std::string content_type = "text/plain; charset=utf-8";
    };
    using Handler = std::function<Answer(const Request& request)>;

    // The port 0 asks for any.
    LoopbackHttp(agents::EventLoop& loop, std::uint16_t port, Handler handler);

    std::uint16_t port() const;

private:
    class Listener;
    std::shared_ptr<Listener> listener_;
};

}  // namespace stanze::server
