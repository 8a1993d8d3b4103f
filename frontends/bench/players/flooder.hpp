#pragma once

#include "agents/xmpp/server_link.hpp"

namespace stanze::bench {

// This chat client types far faster than it may, and reads nothing.
class Flooder final : xmpp::LinkListener {
public:
    Flooder(agents::EventLoop& loop, const xmpp::ClientLogin& login, int commands_per_second);

private:
    void on_link_up() override;
    void on_link_down(const xmpp::LinkError& /*error*/) override { next_burst_.reset(); }
    void on_stanza(const xmpp::Element& /*stanza*/) override {}

    agents::EventLoop& loop_;
    xmpp::ServerLink link_;
    int commands_per_second_;
    agents::Timer next_burst_;
};

}  // namespace stanze::bench
