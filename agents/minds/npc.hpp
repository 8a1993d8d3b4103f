#pragma once

#include <memory>
#include <random>

#include "agents/client/session.hpp"
#include "agents/minds/mind.hpp"

namespace stanze::agents {

// This is a mind with an XMPP session of its own.
struct Npc {
    Npc(Scheduler& scheduler, std::shared_ptr<xmpp::Link> own_link, Session::Options options)
        : link(std::move(own_link)),
          session(scheduler, *link, std::move(options)),
          mind(scheduler, session, std::random_device{}()) {
        session.start(mind);
    }

    bool has_left() const {
        return session.status() == Session::Status::left ||
               session.status() == Session::Status::failed;
    }

    std::shared_ptr<xmpp::Link> link;
    Session session;
    Mind mind;
};

}  // namespace stanze::agents
