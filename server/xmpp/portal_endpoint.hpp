#pragma once

#include <map>
#include <string>

#include "server/xmpp/common/context.hpp"

namespace stanze::server {

// Talks to the coordinators at the other side of portals. docs/protocol.md has the stanzas.
class PortalEndpoint {
public:
    explicit PortalEndpoint(const EndpointContext& context) : context_(context) {}

    void start() { make_round(); }
    void stop();

    // Returns false if the stanza is about something else.
    bool on_iq(const xmpp::Element& iq);

    void hand_over(const std::string& address);

private:
    // Says how far we have read a peer's log. Nobody crosses until it has been read to its end.
    struct Reading {
        std::string after;
        std::string request_id;
        bool is_done = false;
    };

    void make_round();
    void ask(const std::string& peer, xmpp::Element question, const std::string& id = {});
    void poll(const std::string& peer);  // Asks for its next page of crossings, or else knocks.
    void send_crossings(const xmpp::Element& request, const xmpp::Element& question);
    void on_crossings(const std::string& peer, const xmpp::Element& page);
    void on_traveller(const xmpp::Element& request, const xmpp::Element& payload);

    const ServerState& state() const { return context_.state(); }

    const EndpointContext& context_;
    std::map<std::string, agents::Clock::time_point> last_heard_;
    std::map<std::string, Reading> readings_;
    agents::Timer next_round_;
};

}  // namespace stanze::server
