#pragma once

#include <string>
#include <unordered_map>

#include "agents/runtime/scheduler.hpp"
#include "server/xmpp/common/context.hpp"

namespace stanze::server {

// Notices clients that have gone without a word, and closes their connections.
class Watchdog {
public:
    explicit Watchdog(const EndpointContext& context) : context_(context) {}

    // Asks after everybody at once, since anything may have happened while the link was down.
    void start();
    void stop() { timer_.reset(); }

    // Is to be shown every stanza.
    void observe(const xmpp::Element& stanza);

private:
    struct Signs {
        agents::Clock::time_point heard;
        agents::Clock::time_point asked;
    };

    void make_round(bool ask_all);
    void close_all(const std::string& jid);

    const EndpointContext& context_;
    std::unordered_map<std::string, Signs> signs_;
    agents::Timer timer_;
};

}  // namespace stanze::server
