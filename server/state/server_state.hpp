#pragma once

#include "agents/runtime/scheduler.hpp"
#include "server/state/access_control.hpp"
#include "server/state/config.hpp"
#include "server/state/crossing_log.hpp"
#include "server/state/journeys.hpp"
#include "server/state/language_wish.hpp"
#include "server/state/parties.hpp"
#include "server/state/presence.hpp"
#include "server/state/tallies.hpp"

namespace stanze::server {

// Holds all that the server knows outside its games. Anybody may read it through a const reference.
// Only the coordinator owns one, and it hands each of its helpers the parts that the helper
// changes. The parts give out their records as const, so nothing changes without its write.
class ServerState {
public:
    ServerState(const agents::Scheduler& clock, Journal& journal, ServerConfig given);

    // Goes back to what is stored, with nobody connected.
    void load(const Saved& saved);
    // Journeys and crossings are stored among the facts of the open game.
    void load_portals(std::span<const Fact> facts);

    // Returns the seconds since 1970.
    std::int64_t now() const { return clock_.wall_time().time_since_epoch().count(); }
    // Returns null for an account that is not connected.
    const OnlineUser* user_of(AccountId account) const;
    bool is_muted(const Member& member) const { return member.muted_until > now(); }
    // Says why an address may not play, if it may not. Moderators always may.
    std::optional<Telling> objection_to(const std::string& address) const;

    Language own_language() const { return languages.front(); }
    std::vector<std::string> language_codes() const;
    // Returns the player's choice, or else the first of their client's locales that the world has,
    // or else the world's own. The wish comes before what is stored, and the member may be null.
    Language language_of(const Member* member, const LanguageWish& wish = {}) const;
    // One who is connected keeps their language, unless the wish has a choice.
    Language language_at(const std::string& address, const LanguageWish& wish = {}) const;

private:
    const agents::Scheduler& clock_;
    Journal& journal_;

public:
    const std::int64_t started_at = now();
    ServerConfig config;
    std::vector<Language> languages{in_english};  // The world has these, its own first.
    Roster roster{journal_};
    Parties parties{journal_, roster};
    AccessControl access{journal_};
    AuditLog audit_log{journal_};
    Tallies tallies{journal_};
    Presence presence{journal_};
    Journeys journeys{journal_};
    CrossingLog crossings{journal_};
    // These coordinators at the other side of portals have answered lately.
    std::set<std::string> reachable_peers;
};

}  // namespace stanze::server
