#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "agents/runtime/event_loop.hpp"

namespace stanze::server {

// Answers GET /metrics, on loopback only.
class MetricsEndpoint {
public:
    using Source = std::function<std::string()>;

    MetricsEndpoint(agents::EventLoop& loop, std::uint16_t port, Source source);

private:
    class Listener;
    std::shared_ptr<Listener> listener_;
};

}  // namespace stanze::server
