#pragma once

#include <string>
#include <unordered_map>

#include "agents/runtime/scheduler.hpp"
#include "server/xmpp/face.hpp"

namespace stanze::server {

// Notices clients that have gone without a word, and closes their screens.
class Watchdog {
public:
    Watchdog(agents::Scheduler& scheduler, const FaceContext& context)
        : scheduler_(scheduler), context_(context) {}

    // Asks after everybody at once, since anything may have happened while the link was down.
    void start();
    void stop() { timer_.reset(); }

    // To be shown every stanza.
    void observe(const xmpp::Element& stanza);

private:
    struct Signs {
        agents::Clock::time_point heard;
        agents::Clock::time_point asked;
    };

    void make_round(bool ask_all);
    void close_all(const std::string& jid);

    agents::Scheduler& scheduler_;
    const FaceContext& context_;
    std::unordered_map<std::string, Signs> signs_;
    agents::Timer timer_;
};

}  // namespace stanze::server
