#pragma once

#include "server/sessions/caller.hpp"
#include "server/sessions/placement.hpp"

namespace stanze::server {

// Opens connections. It decides whether a caller may come in, makes an account for one who is new,
// and leaves the rest to Placement.
class Login {
public:
    Login(const ServerState& state, Roster& roster, Parties& parties, Presence& presence,
          Games& games, Greeter& greeter, Placement& placement, Outbox& outbox)
        : state_(state),
          roster_(roster),
          parties_(parties),
          presence_(presence),
          games_(games),
          greeter_(greeter),
          placement_(placement),
          outbox_(outbox) {}

    // The caller is greeted, or is told why not.
    void open(const Caller& caller, Greeting greeting);
    // Silently opens the connections that were open before a restart or a recovery.
    void reopen(const std::vector<OpenConnection>& connections);

private:
    std::optional<Telling> objection_to(const Caller& caller);
    void note_language(const Member& member, const Caller& caller, Greeting greeting);
    void follow_language(const OnlineUser& user, const Caller& caller, Greeting greeting);
    bool make_room(const Caller& caller);
    void let_in(const Caller& caller, Greeting greeting);
    std::optional<Telling> join_the_owners_party(const Member& member);

    const ServerState& state_;
    Roster& roster_;
    Parties& parties_;
    Presence& presence_;
    Games& games_;
    Greeter& greeter_;
    Placement& placement_;
    Outbox& outbox_;
};

// These two serve the commands that make and start a party, as they serve an owner's first login.
PartySettings default_party(const ServerConfig& config, const Member& leader);
void start_party(Parties& parties, Games& games, const Party& party);

}  // namespace stanze::server
