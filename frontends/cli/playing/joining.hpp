#pragma once

#include <functional>

#include "agents/client/ticket.hpp"
#include "agents/runtime/event_loop.hpp"
#include "frontends/cli/commands.hpp"
#include "schema/protocol/invitation.hpp"
#include "server/host/host.hpp"

// What "play" and "gui" share: getting into a world, and hosting it first if it is one's own.
namespace stanze::cli {

// Through its control socket.
std::string ask_server(const ServerArguments& server, const std::string& request);

// Throws WrongCall. True if the arguments name a world, and not an invitation.
bool wants_to_host(const PlayArguments& arguments);

// For the invitation in the arguments, or for this one.
agents::Ticket ticket_for(const PlayArguments& arguments);
agents::Ticket ticket_for(const PlayArguments& arguments, const Invitation& invitation);

// Calls the guest, who is to run the loop, once the world is open. If this user is hosting it
// already, the guest is shown to that one.
using Guest = std::function<void(const Invitation& invitation, bool is_host)>;
void host_for(agents::EventLoop& loop, const PlayArguments& arguments, const Guest& guest);

// Calls the visitor, who is to start the session and run the loop. A host gets a banner that holds
// the invitation. A session that has failed becomes a Failure.
using Visitor = std::function<void(agents::Session& session, const std::string& banner)>;
void with_session(agents::EventLoop& loop, const PlayArguments& arguments, const Visitor& visitor);

}  // namespace stanze::cli
