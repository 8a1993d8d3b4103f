#pragma once

#include <string>

#include "agents/xmpp/element.hpp"

namespace stanze::xmpp {

struct LinkError {
    std::string message;
    bool is_permanent = false;  // Trying again would not help, so the link does not.
};

class LinkListener {
public:
    virtual ~LinkListener() = default;
    virtual void on_link_up() = 0;
    virtual void on_link_down(const LinkError& error) = 0;
    virtual void on_stanza(const Element& stanza) = 0;
};

// A way to send and receive stanzas, which comes back by itself when it is lost.
class Link {
public:
    virtual ~Link() = default;

    virtual void start(LinkListener& listener) = 0;

    // While the link is down, the stanza is dropped.
    virtual void send(const Element& stanza) = 0;
};

}  // namespace stanze::xmpp
