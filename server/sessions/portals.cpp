#include "server/sessions/portals.hpp"

#include "schema/protocol/addresses.hpp"
#include "schema/text/text.hpp"

namespace stanze::server {
namespace {

// Returns nothing if the host has joined no portal to that peer.
std::string portal_to(const ServerConfig& config, const std::string& peer) {
    for (const auto& [portal, other_side] : config.portals) {
        if (other_side == peer) {
            return portal;
        }
    }
    return "";
}

std::string short_line(std::string_view raw) {
    return text::single_line(text::head(raw, limits::keepsake_text_bytes));
}

Traveller as_traveller(const Member& member) {
    return {.address = member.address,
            .name = member.name,
            .description = member.description,
            .pronouns = member.pronouns,
            .language = member.language};
}

}  // namespace

void Portals::set_off(const OnlineUser& user, const std::string& portal) {
    const auto joined = state_.config.portals.find(portal);
    if (joined == state_.config.portals.end() || travel() == nullptr ||
        user.place.game != open_game || !state_.reachable_peers.contains(joined->second)) {
        outbox_.tell(user, as_refusal("portal.unreachable"_msg));
        return;
    }
    const Member& member = *user.member;
    GameInstance& instance = games_.of(user);
    Traveller traveller = as_traveller(member);
    traveller.locale = user.language.code();
    traveller.belongings = travel()->keepsakes(member.character);
    if (traveller.belongings.size() > limits::things_through_a_portal) {
        outbox_.tell(user, as_refusal({"portal.too_many_things"_msg,
                                       {{"most", limits::things_through_a_portal}}}));
        return;
    }
    for (auto& [home, id, name, description] : traveller.belongings) {
        home = home.empty() ? journeys_.mark() : home;
        name = short_line(name);
        description = short_line(description);
    }
    instance.publish(travel()->depart(member.character));
    // This cannot wait for the answer, which could come after the player is back another way.
    journeys_.set_whereabouts(member.character, joined->second);
    journeys_.begin({joined->second, std::move(traveller)}, state_.now(),
                    crossings_.highest_journey());
    outbox_.notify(&UpdateSink::set_off, member.address);
}

Journeys::Verdict Portals::take_in(const std::string& peer, const Traveller& traveller) {
    if (auto earlier = journeys_.verdict_on(peer, traveller)) {
        return std::move(*earlier);
    }
    const Journeys::Verdict verdict = judge(traveller);
    journeys_.record(peer, traveller, verdict);
    if (verdict.empty()) {
        unpack(peer, traveller);
        note(peer, traveller, /*came_here=*/true);
    }
    return verdict;
}

void Portals::conclude(const std::string& peer, const std::string& address,
                       const std::string& journey, const Journeys::Verdict& verdict) {
    const auto found = journeys_.under_way().find(address);
    if (found == journeys_.under_way().end() || found->second.peer != peer ||
        std::to_string(found->second.traveller.journey) != journey) {
        return;
    }
    const Traveller traveller = found->second.traveller;
    journeys_.end(address);
    if (verdict.empty()) {
        note(peer, traveller, /*came_here=*/false);
    } else {
        const bool is_turned_back = crossings_.is_latest_of_player(traveller);
        unpack(peer, traveller);
        if (const OnlineUser* user = state_.presence.at(address);
            user != nullptr && is_turned_back) {
            outbox_.tell(*user,
                         as_refusal({"portal.turned_back"_msg, {{"reason", short_line(verdict)}}}));
        }
    }
    send_on(address);
}

void Portals::catch_up(const std::string& peer, const Traveller& traveller, bool came_here) {
    if (came_here) {
        unpack(peer, traveller);
    } else {
        if (const auto things = things_to_move(traveller); !things.empty() && travel() != nullptr) {
            GameInstance& instance = games_.wake(open_game);
            instance.publish(travel()->withdraw(things));
        }
        if (crossings_.is_latest_of_player(traveller)) {
            journeys_.set_whereabouts(member_for(traveller).character, peer);
            send_on(traveller.address);
        }
    }
    note(peer, traveller, came_here);
}

const Member& Portals::member_for(const Traveller& traveller) {
    const Member* member = roster_.find(traveller.address);
    if (member == nullptr) {
        member = &roster_.admit(traveller.address, traveller.name);
        roster_.set(*member, &Profile::description, traveller.description);
        roster_.set(*member, &Profile::pronouns, traveller.pronouns);
    }
    if (member->character.empty()) {
        roster_.give_character(*member, {});
    }
    return *member;
}

// Leaves out the things that have crossed again since, as happens only after a restored backup.
std::vector<Keepsake> Portals::things_to_move(const Traveller& traveller) {
    std::vector<Keepsake> things;
    for (const Keepsake& thing : traveller.belongings) {
        if (crossings_.is_latest_of(thing, traveller.journey)) {
            things.push_back(thing);
            if (thing.home == journeys_.mark()) {
                things.back().home.clear();
            }
        }
    }
    return things;
}

void Portals::unpack(const std::string& peer, const Traveller& traveller) {
    const std::vector<Keepsake> things = things_to_move(traveller);
    GameInstance& instance = games_.wake(open_game);
    const Member* member = roster_.find(traveller.address);
    if (crossings_.is_latest_of_player(traveller)) {
        member = &member_for(traveller);
        journeys_.set_whereabouts(member->character, "");
        if (const auto chosen = Language::of_locale(traveller.language)) {
            roster_.set(*member, &Profile::language, chosen->code());
            if (const OnlineUser* user = state_.user_of(member->account)) {
                placement_.renew_language(*user);
            }
        }
    } else if (things.empty()) {
        return;
    }
    // The things of one who has gone on, or has been erased, are put down at the portal.
    const bool is_here = member != nullptr && !member->character.empty() &&
                         journeys_.whereabouts(member->character).empty();
    const EntityId carrier = is_here ? member->character : EntityId::of_player(CharacterId{});
    if (travel() != nullptr) {
        instance.publish(travel()->arrive(carrier, portal_to(state_.config, peer), things));
    }
    if (!is_here) {
        instance.publish(instance.game().forget(carrier));
    }
}

void Portals::note(const std::string& peer, const Traveller& traveller, bool came_here) {
    const Member* member = roster_.find(traveller.address);
    crossings_.note(peer, traveller, member != nullptr ? member->account : nobody, came_here);
}

void Portals::send_on(const std::string& address) {
    if (const auto redirection = redirection_for(state_, address)) {
        placement_.send_away(address, *redirection);
    }
}

Journeys::Verdict Portals::judge(const Traveller& traveller) {
    if (games_.has_lobby() || travel() == nullptr) {
        return Journeys::refusal_for(traveller, "portal.no_open_game"_msg);
    }
    const auto objection = state_.objection_to(traveller.address);
    return objection ? Journeys::refusal_for(traveller, objection->text) : "";
}

Traveller traveller_of(const Roster& roster, const CrossingLog::Crossing& crossing) {
    const Member* member = roster.find(crossing.account);
    Traveller traveller = member != nullptr ? as_traveller(*member) : Traveller{};
    traveller.journey = crossing.journey;
    traveller.belongings = crossing.things;
    return traveller;
}

// A host who takes a portal away lets those who went through it back in.
std::optional<Telling> redirection_for(const ServerState& state, const std::string& address) {
    const Member* member = state.roster.find(address);
    const std::string peer = member != nullptr ? state.journeys.whereabouts(member->character) : "";
    if (peer.empty() || portal_to(state.config, peer).empty() ||
        state.journeys.under_way().contains(address)) {
        return std::nullopt;
    }
    return Telling{{"portal.elsewhere"_msg,
                    {{"room", protocol::group_chat_address(peer)},
                     {"chat", protocol::direct_chat_address(peer)}}},
                   {.kind = EventKind::notice, .words = peer, .cue = cues::portal}};
}

}  // namespace stanze::server
