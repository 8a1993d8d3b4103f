#pragma once

#include <vector>

#include "agents/client/session.hpp"
#include "agents/runtime/manual_scheduler.hpp"
#include "agents/xmpp/stanzas.hpp"
#include "schema/protocol/codec.hpp"
#include "tests/support/fake_link.hpp"

namespace stanze::tests {

// A session, with the test in the coordinator's place.
struct Wire {
    void receive(const Update& update, const std::string& from = "play@world.test") const {
        xmpp::Element message = xmpp::stanza("message", "headline", from, "");
        message.children.push_back(xmpp::payload(protocol::encode(update)));
        link.listener->on_stanza(message);
    }

    std::vector<Request> requests() {
        std::vector<Request> found;
        for (const xmpp::Element& stanza : link.take()) {
            if (const xmpp::Element* payload = xmpp::payload_of(stanza)) {
                found.push_back(protocol::decode_request(payload->text).value());
            }
        }
        return found;
    }

    void join(agents::Session::Observer& observer, const View& view) {
        session.start(observer);
        link.listener->on_link_up();
        receive({.welcome = Welcome{"T"}, .view = view});
        link.take();
    }

    agents::ManualScheduler scheduler;
    FakeLink link;
    agents::Session session{scheduler, link, {.component = "world.test"}};
};

}  // namespace stanze::tests
