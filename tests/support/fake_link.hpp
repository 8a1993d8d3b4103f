#pragma once

#include <utility>
#include <vector>

#include "agents/xmpp/link.hpp"

namespace stanze::tests {

struct FakeLink final : xmpp::Link {
    void start(xmpp::LinkListener& starter) override { listener = &starter; }
    void send(const xmpp::Element& stanza) override { sent.push_back(stanza); }
    std::vector<xmpp::Element> take() { return std::exchange(sent, {}); }

    xmpp::LinkListener* listener = nullptr;
    std::vector<xmpp::Element> sent;
};

}  // namespace stanze::tests
