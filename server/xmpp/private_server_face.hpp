#pragma once

#include "server/community/signups.hpp"
#include "server/xmpp/face.hpp"

namespace stanze::server {

// For mod_stanze_private, which asks who may register and who may write to whom, and deletes the
// XMPP accounts of erased players.
class PrivateServerFace {
public:
    PrivateServerFace(agents::Scheduler& scheduler, const FaceContext& context)
        : scheduler_(scheduler), context_(context), signups_(house().rules.most_signups) {}

    // It asks again each second, until the server has confirmed them all.
    void send_erasures();

    // False if it is about something else.
    bool on_iq(const xmpp::Element& iq);

private:
    xmpp::Element answer_registration(const xmpp::Element& request, const xmpp::Element& question);
    bool may_write(const std::string& sender, const std::string& recipient);
    House& house() { return context_.coordinator.house(); }

    agents::Scheduler& scheduler_;
    const FaceContext& context_;
    Signups signups_;
    agents::Timer next_try_;
};

}  // namespace stanze::server
