#pragma once

#include "agents/runtime/event_loop.hpp"
#include "agents/xmpp/credentials.hpp"
#include "server/xmpp/sending/routes.hpp"

// These functions briefly connect to an XMPP server to test it, and run the loop meanwhile.
namespace stanze::server {

// Throws a Failure that says why not.
void try_login(agents::EventLoop& loop, const xmpp::ClientLogin& login);

// Gives the fan-out that a coordinator would find.
Result<FanOutService> try_component(agents::EventLoop& loop, const xmpp::ComponentLogin& login);

}  // namespace stanze::server
