#include "agents/xmpp/switchboard.hpp"

namespace stanze::xmpp {

std::shared_ptr<Link> Switchboard::extension(const std::string& jid) {
    return {&extensions_.try_emplace(jid, *this, jid).first->second,
            [this, jid](Link* /*link*/) { extensions_.erase(jid); }};
}

void Switchboard::start(LinkListener& listener) {
    listener_ = &listener;
    component_.start(*this);
}

void Switchboard::for_each_listener(const auto& visit) {
    visit(*listener_);
    for (auto& [jid, extension] : extensions_) {
        if (extension.listener != nullptr) {
            visit(*extension.listener);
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
    const auto found = extensions_.find(stanza["to"]);
    const bool is_answered = found != extensions_.end() && found->second.listener != nullptr;
    (is_answered ? found->second.listener : listener_)->on_stanza(stanza);
}

void Switchboard::Extension::start(LinkListener& starter) {
    listener = &starter;
    if (board.is_up_) {
        starter.on_link_up();
    }
}

void Switchboard::Extension::send(const Element& stanza) {
    Element addressed = stanza;
    addressed.set("from", jid);
    board.send(addressed);
}

}  // namespace stanze::xmpp
