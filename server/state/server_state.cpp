#include "server/state/server_state.hpp"

namespace stanze::server {

ServerState::ServerState(const agents::Scheduler& clock, Journal& journal, ServerConfig given)
    : clock_(clock), journal_(journal), config(std::move(given)) {}

void ServerState::load(const Saved& saved) {
    presence.clear();
    roster = Roster(journal_, saved);
    parties = Parties(journal_, roster, saved);
    tallies = Tallies(journal_, saved);
    access = AccessControl(journal_, saved, config.first_token);
}

void ServerState::load_portals(std::span<const Fact> facts) {
    journeys = Journeys(journal_, facts, config.portal_mark);
    crossings = CrossingLog(journal_, facts);
}

const OnlineUser* ServerState::user_of(AccountId account) const {
    const Member* member = roster.find(account);
    return member == nullptr ? nullptr : presence.at(member->address);
}

std::optional<Event> ServerState::objection_to(const std::string& address) const {
    const Member* member = roster.find(address);
    if (member == nullptr && access.is_locked()) {
        return Event{.kind = EventKind::refusal,
                     .text = "The host lets no new players in just now.",
                     .cue = cues::unlisted};
    }
    return member != nullptr && member->is_moderator() ? std::nullopt
                                                       : access.objection(address, now());
}

}  // namespace stanze::server
