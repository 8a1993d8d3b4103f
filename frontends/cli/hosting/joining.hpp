#pragma once

#include <filesystem>
#include <functional>

#include "agents/client/join_details.hpp"
#include "agents/runtime/event_loop.hpp"
#include "frontends/cli/input/arguments.hpp"
#include "schema/protocol/invitation.hpp"

namespace stanze::server {
class Host;
}  // namespace stanze::server

// These get a player into a world, and host it first if it is the player's own.
namespace stanze::cli {

// Returns true if the arguments name a world, and not an invitation. It throws WrongCall if the
// name or an option does not suit that.
bool wants_to_host(const PlayArguments& arguments);

// The first uses the invitation in the arguments.
agents::JoinDetails join_details_for(const PlayArguments& arguments);
agents::JoinDetails join_details_for(const PlayArguments& arguments, const Invitation& invitation);

struct HostedGame {
    Invitation invitation;
    std::filesystem::path data_folder;
    server::Host* host = nullptr;  // It is null if another process hosts the world.
};

// Hosts the world and then calls back, for the caller to run the loop. If this user is hosting the
// world already and gave no option for hosting, the callback gets that server's invitation.
using OnHosted = std::function<void(const HostedGame& game)>;
void host_for(agents::EventLoop& loop, const PlayArguments& arguments, const OnHosted& on_hosted);

// Calls back for the caller to start the session and run the loop. A host gets the invitation
// as a banner. A session that has failed becomes a Failure.
using OnSession = std::function<void(agents::Session& session, const std::string& banner)>;
void with_session(agents::EventLoop& loop, const PlayArguments& arguments,
                  const OnSession& on_session);

}  // namespace stanze::cli
