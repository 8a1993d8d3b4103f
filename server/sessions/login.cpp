#include "server/sessions/login.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "server/log/log.hpp"
#include "server/sessions/party_list.hpp"
#include "server/sessions/portals.hpp"

namespace stanze::server {

void Login::open(const Caller& caller, Greeting greeting) {
    if (const OnlineUser* known = presence_.on(caller.connection);
        known != nullptr && known->address == caller.address) {
        follow_language(*known, caller, greeting);
        greeter_.greet(*known, {caller.connection}, {greeting});
        if (!known->place.is_watching) {
            GameInstance& instance = games_.of(*known);  // A restart may have cut its start short.
            instance.publish(instance.game().greet(known->place.character));
        }
    } else if (auto objection =
                   caller.address == state_.config.owner ? std::nullopt : objection_to(caller)) {
        placement_.send_away({caller.connection, caller.address}, *objection, caller.wish);
    } else if (make_room(caller)) {
        if (const OnlineUser* user = presence_.at(caller.address)) {
            follow_language(*user, caller, greeting);
            greeter_.greet(presence_.open({caller.connection, caller.address}, nullptr, {}),
                           {caller.connection}, {greeting});
        } else {
            let_in(caller, greeting);
        }
    }
}

// A client that resumes repeats the choice that it began with, which may have been changed since.
// One that names no locale does not take that of the account's other clients away.
void Login::note_language(const Member& member, const Caller& caller, Greeting greeting) {
    const auto keep = [&](std::string Profile::* field, const std::string& value) {
        if (member.*field != value) {
            roster_.set(member, field, value);
        }
    };
    const bool is_opening = greeting == Greeting::opening;
    if (const auto chosen = caller.wish.chosen();
        is_opening && (chosen || caller.wish.drops_choice())) {
        keep(&Profile::language, chosen ? chosen->code() : "");
    }
    const OnlineUser* user = presence_.at(member.address);
    const bool is_alone = user == nullptr || user->connections == std::vector{caller.connection};
    if (!caller.wish.locales.empty() || (is_opening && is_alone)) {
        keep(&Profile::locales, caller.wish.known_locales());
    }
}

void Login::follow_language(const OnlineUser& user, const Caller& caller, Greeting greeting) {
    if (user.is_player()) {
        note_language(*user.member, caller, greeting);
        placement_.renew_language(user, &caller.connection);
    }
}

std::optional<Telling> Login::objection_to(const Caller& caller) {
    if (caller.body.empty()) {
        auto objection = state_.objection_to(caller.address);
        return objection ? objection : redirection_for(state_, caller.address);
    }
    const GameInstance* instance = games_.awake(caller.game);
    if (instance == nullptr || (instance->is_of_a_party() && !instance->has_people())) {
        return as_notice("login.party_asleep"_msg);
    }
    return games_.objection_to_mind(caller.body);
}

// An NPC has one agent. Returns false if the caller has to leave it to another.
bool Login::make_room(const Caller& caller) {
    if (presence_.on(caller.connection) != nullptr) {
        placement_.close(caller.connection);
    }
    const OnlineUser* other = presence_.at(caller.address);
    if (other != nullptr && !other->is_player()) {
        placement_.send_away(
            {caller.has_key ? other->connections.front() : caller.connection, caller.address},
            as_notice({"login.body_taken"_msg, {{"body", caller.body.value}}}));
        return caller.has_key;
    }
    if (other != nullptr && other->connections.size() >= limits::connections_per_account) {
        placement_.send_away(
            {other->connections.front(), caller.address},
            as_notice({"login.too_many_screens"_msg, {{"most", limits::connections_per_account}}}));
    }
    return true;
}

void Login::let_in(const Caller& caller, Greeting greeting) {
    const OpenConnection opened{caller.connection, caller.address};
    const Member* member = roster_.find(caller.address);
    const bool is_new = member == nullptr && caller.game == open_game;
    if (is_new) {
        member = &roster_.admit(caller.address,
                                caller.body.empty() ? std::optional(caller.name) : std::nullopt);
        if (std::ranges::count(state_.config.game_info.avatars, caller.avatar) > 0) {
            roster_.set(*member, &Profile::avatar, caller.avatar);
        }
    }
    if (!caller.body.empty()) {
        placement_.place_arrival(presence_.open(opened, member, {caller.game, caller.body}),
                                 greeting);
        return;
    }
    log_debug(fmt::format("{} is playing, as {}.", member->address, member->name));
    if (member->address == state_.config.owner && member->rank != Rank::owner) {
        roster_.set(*member, &Profile::rank, Rank::owner);
    }
    note_language(*member, caller, is_new ? Greeting::opening : greeting);
    const Language language = state_.language_of(member);
    const bool skips_lobby =
        is_new && games_.has_lobby() && !state_.config.has_lobby && !has_dealt_groups(state_);
    const auto advice = skips_lobby ? join_the_owners_party(*member) : std::nullopt;
    placement_.place_arrival(presence_.open(opened, member, {}), greeting);
    if (is_new && member->name != caller.name) {
        outbox_.tell({caller.connection}, language,
                     as_notice({"login.other_name"_msg, {{"name", member->name}}}));
    }
    if (advice) {
        outbox_.tell({caller.connection}, language, *advice);
    }
}

// A player who hosts the world needs no lobby, and nor do the friends who come to them. Returns
// what to tell the newcomer, if anything.
std::optional<Telling> Login::join_the_owners_party(const Member& member) {
    const Member* owner = roster_.find(state_.config.owner);
    const Party* party = owner != nullptr ? parties_.of(owner->account) : nullptr;
    if (party != nullptr && party->membership_of(owner->account)->is_visit()) {
        return std::nullopt;
    }
    if (&member == owner && !parties_.could_pass_for_another(member.name)) {
        party = &parties_.found(default_party(state_.config, member));
        start_party(parties_, games_, *party);
    }
    if (party == nullptr || !party->welcomes(member.account) || party->mode == Mode::king ||
        !party->has_free_seat()) {
        return std::nullopt;
    }
    parties_.add(*party, member.account);
    parties_.give_seat(*party, member.account);
    placement_.note_change_of_parties();
    const int least = state_.config.game_info.least_seats;
    if (party->actors() >= least) {
        return std::nullopt;
    }
    return as_notice({"login.needs_players"_msg, {{"count", least}}});
}

void Login::reopen(const std::vector<OpenConnection>& connections) {
    std::vector<const OnlineUser*> users;
    for (const OpenConnection& opened : connections) {
        const Member* member = roster_.find(opened.address);
        // A failed commit may have left on disk the connection of one who has taken a portal.
        if (member == nullptr || (member->character.empty() && !games_.has_lobby()) ||
            redirection_for(state_, opened.address)) {
            outbox_.close(opened.connection);  // At its next word it is asked to greet again.
            continue;
        }
        const OnlineUser& user = presence_.reopen(
            opened, member,
            member->name.empty() ? Position{open_game, member->character} : Position{});
        if (user.connections.size() == 1) {
            users.push_back(&user);
        }
    }
    placement_.place_quietly(users);
}

PartySettings default_party(const ServerConfig& config, const Member& leader) {
    constexpr int usual_turn_seconds = 120;
    return {.name = leader.name,
            .leader = leader.account,
            .turn_seconds = usual_turn_seconds,
            .capacity = config.game_info.most_seats,
            .most_spectators = config.most_spectators};
}

void start_party(Parties& parties, Games& games, const Party& party) {
    games.wake(party.game);
    parties.set(party, &PartySettings::has_started, true);
}

}  // namespace stanze::server
