#pragma once

#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <span>
#include <string>

#include "agents/runtime/scheduler.hpp"
#include "agents/xmpp/element.hpp"

namespace stanze::server {

// All players share one link, so megabytes for one of them would hold up the rest. Once a recipient
// has had a burst of large stanzas, the rest of theirs go out in order, a little at a time.
class Pacer {
public:
    using Send = std::function<void(const xmpp::Element&, std::span<const std::string> recipients)>;

    Pacer(agents::Scheduler& scheduler, Send send)
        : scheduler_(scheduler), send_(std::move(send)) {}

    void send(const xmpp::Element& stanza, std::span<const std::string> recipients);

private:
    struct Lane {
        std::size_t burst_bytes = 0;
        std::deque<std::shared_ptr<const xmpp::Element>> waiting;
    };

    void send_some();

    agents::Scheduler& scheduler_;
    Send send_;
    std::map<std::string, Lane> lanes_;  // Only those who lately got a large stanza have one.
    std::string last_served_;
    agents::Timer next_round_;
};

}  // namespace stanze::server
