#include "agents/xmpp/switchboard.hpp"

namespace stanze::xmpp {

std::shared_ptr<Link> Switchboard::extension(const std::string& jid) {
    return {&links_.try_emplace(jid, *this, jid).first->second,
            [this, jid](Link* /*link*/) { links_.erase(jid); }};
}

void Switchboard::start(LinkListener& listener) {
    listener_ = &listener;
    component_.start(*this);
}

void Switchboard::for_each_listener(const auto& visit) {
    visit(*listener_);
    for (auto& [jid, link] : links_) {
        if (link.listener != nullptr) {
            visit(*link.listener);
        }
    }
}

void Switchboard::on_link_up() {
    for_each_listener([](LinkListener& listener) { listener.on_link_up(); });
    is_up_ = true;
}

void Switchboard::on_link_down(const LinkError& error) {
    is_up_ = false;
    for_each_listener([&](LinkListener& listener) { listener.on_link_down(error); });
}

void Switchboard::on_stanza(const Element& stanza) {
    const auto found = links_.find(stanza["to"]);
    if (found != links_.end() && found->second.listener != nullptr) {
        found->second.listener->on_stanza(stanza);
    } else {
        listener_->on_stanza(stanza);
    }
}

void Switchboard::AddressLink::start(LinkListener& new_listener) {
    listener = &new_listener;
    if (shared.is_up_) {
        new_listener.on_link_up();
    }
}

void Switchboard::AddressLink::send(const Element& stanza) {
    Element addressed = stanza;
    addressed.set("from", jid);
    shared.send(addressed);
}

}  // namespace stanze::xmpp
