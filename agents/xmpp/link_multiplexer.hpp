#pragma once

#include <map>
#include <memory>
#include <string>

#include "agents/xmpp/link.hpp"

namespace stanze::xmpp {

// This shares a component's link, so that agents can live at addresses in its domain. As a link
// itself, it carries the stanzas for every other address.
class LinkMultiplexer final : public Link, private LinkListener {
public:
    explicit LinkMultiplexer(Link& component) : component_(component) {}

    // Returns a link for one full JID. This object must outlive it.
    std::shared_ptr<Link> link_for(const std::string& jid);

    void start(LinkListener& listener) override;
    void send(const Element& stanza) override { component_.send(stanza); }

private:
    struct AddressLink final : Link {
        AddressLink(LinkMultiplexer& owner, std::string address)
            : shared(owner), jid(std::move(address)) {}
        void start(LinkListener& new_listener) override;
        void send(const Element& stanza) override;

        LinkMultiplexer& shared;
        std::string jid;
        LinkListener* listener = nullptr;
    };

    void on_link_up() override;
    void on_link_down(const LinkError& error) override;
    void on_stanza(const Element& stanza) override;
    void for_each_listener(const auto& visit);

    Link& component_;
    LinkListener* listener_ = nullptr;
    std::map<std::string, AddressLink> links_;
    bool is_up_ = false;
};

}  // namespace stanze::xmpp
