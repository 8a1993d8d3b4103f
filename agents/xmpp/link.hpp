#pragma once

#include <string>

#include "agents/xmpp/element.hpp"

namespace stanze::xmpp {

struct LinkError {
    std::string message;
    bool is_permanent = false;  // If it is, the link does not try again.
};

// A link calls its listener on the loop's thread.
class LinkListener {
public:
    virtual ~LinkListener() = default;
    virtual void on_link_up() = 0;
    virtual void on_link_down(const LinkError& error) = 0;
    virtual void on_stanza(const Element& stanza) = 0;
};

// A link sends and receives stanzas, and reconnects by itself when it is lost.
class Link {
public:
    virtual ~Link() = default;

    virtual void start(LinkListener& listener) = 0;

    // While the link is down, the stanza is dropped.
    virtual void send(const Element& stanza) = 0;
};

}  // namespace stanze::xmpp
