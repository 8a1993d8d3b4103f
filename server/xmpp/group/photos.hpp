#pragma once

#include <deque>

#include "server/xmpp/group/occupants.hpp"

namespace stanze::server {

// Answers requests for an occupant's vCard (XEP-0153). Of a player's own, only the photo is passed
// on, since the rest would say who they are.
class Photos {
public:
    Photos(const EndpointContext& context, Cards& cards) : context_(context), cards_(cards) {}

    void on_request(const xmpp::Element& request, const Occupant* occupant);

    // Returns true if it answers a request that was passed on.
    bool on_answer(const xmpp::Element& answer);

private:
    struct Relay {
        xmpp::Element request;
        xmpp::Element passed_on;
    };

    const EndpointContext& context_;
    Cards& cards_;
    std::deque<Relay> relays_;
};

}  // namespace stanze::server
