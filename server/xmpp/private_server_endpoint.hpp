#pragma once

#include "server/xmpp/common/context.hpp"
#include "server/xmpp/signups.hpp"

namespace stanze::server {

// Answers mod_stanze_private, which asks who may register and who may write to whom. It also has
// that module delete the XMPP accounts of erased players.
class PrivateServerEndpoint {
public:
    explicit PrivateServerEndpoint(const EndpointContext& context)
        : context_(context), signups_(state().config.most_signups) {}

    // Asks Prosody to delete the erased accounts, each second until it has confirmed them all.
    void send_erasures();

    // Returns false if the stanza is about something else.
    bool on_iq(const xmpp::Element& iq);

private:
    xmpp::Element answer_registration(const xmpp::Element& request, const xmpp::Element& question);
    bool may_write(const std::string& sender, const std::string& recipient);
    const ServerState& state() const { return context_.state(); }

    const EndpointContext& context_;
    Signups signups_;
    agents::Timer next_try_;
};

}  // namespace stanze::server
