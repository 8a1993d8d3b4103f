#include "frontends/bench/players/flooder.hpp"

#include "agents/xmpp/stanzas.hpp"

namespace stanze::bench {

Flooder::Flooder(agents::EventLoop& loop, const xmpp::ClientLogin& login, int commands_per_second)
    : loop_(loop), link_(loop, login), commands_per_second_(commands_per_second) {
    link_.start(*this);
}

void Flooder::on_link_up() {
    constexpr int bursts_per_second = 100;
    for (int count = 0; count * bursts_per_second < commands_per_second_; ++count) {
        xmpp::Element message = xmpp::stanza("message", "chat", "", "play@world.localhost");
        message.children.push_back(xmpp::text_element("body", "inventory"));
        link_.send(message);
    }
    next_burst_ = loop_.after(agents::lasting(1.0 / bursts_per_second), [this] { on_link_up(); });
}

}  // namespace stanze::bench
