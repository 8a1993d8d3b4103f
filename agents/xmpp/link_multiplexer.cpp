#include "agents/xmpp/link_multiplexer.hpp"

namespace stanze::xmpp {

std::shared_ptr<Link> LinkMultiplexer::link_for(const std::string& jid) {
    return {&links_.try_emplace(jid, *this, jid).first->second,
            [this, jid](Link* /*link*/) { links_.erase(jid); }};
}

void LinkMultiplexer::start(LinkListener& listener) {
    listener_ = &listener;
    component_.start(*this);
}

void LinkMultiplexer::for_each_listener(const auto& visit) {
    visit(*listener_);
    for (auto& [jid, link] : links_) {
        if (link.listener != nullptr) {
            visit(*link.listener);
        }
    }
}

void LinkMultiplexer::on_link_up() {
    for_each_listener([](LinkListener& listener) { listener.on_link_up(); });
    is_up_ = true;
}

void LinkMultiplexer::on_link_down(const LinkError& error) {
    is_up_ = false;
    for_each_listener([&](LinkListener& listener) { listener.on_link_down(error); });
}

void LinkMultiplexer::on_stanza(const Element& stanza) {
    const auto found = links_.find(stanza["to"]);
    if (found != links_.end() && found->second.listener != nullptr) {
        found->second.listener->on_stanza(stanza);
    } else {
        listener_->on_stanza(stanza);
    }
}

void LinkMultiplexer::AddressLink::start(LinkListener& new_listener) {
    listener = &new_listener;
    if (shared.is_up_) {
        new_listener.on_link_up();
    }
}

void LinkMultiplexer::AddressLink::send(const Element& stanza) {
    Element addressed = stanza;
    addressed.set("from", jid);
    shared.send(addressed);
}

}  // namespace stanze::xmpp
