#include "server/parties/seating.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "schema/text/text.hpp"
#include "server/parties/listing.hpp"

namespace stanze::server {
namespace {

const char* a_seat(const House& house) {
    return house.rules.programme.is_story ? "the keyboard" : "a seat";
}

void give(Errand& errand, Party& party, Seat& seat, AccountId account) {
    const Roster& roster = errand.house.roster;
    errand.tell(party,
                notice(fmt::format(
                    "{} takes {}{}.", roster.name_of(account), a_seat(errand.house),
                    seat.account == nobody ? "" : " over from " + roster.name_of(seat.account))));
    party.give(seat, account, errand.writes());
    errand.touch(party);
}

void take_away(Errand& errand, Party& party, const Member& actor) {
    if (party.seat_of(actor.account) == nullptr) {
        deny("{} a spectator already.", &actor == errand.caller ? "You are" : actor.name + " is");
    }
    party.unseat(actor.account, errand.writes());
    errand.tell(party, notice(fmt::format("{} is a spectator now.", actor.name)));
    errand.touch(party);
}

// Or a party would be stuck once its host and actors had gone.
Seat* long_left_seat(House& house, Party& party) {
    const auto found = std::ranges::find_if(party.seats, [&](const Seat& seat) {
        const auto seen = house.last_seen.find(seat.account);
        return seat.account != nobody && house.visitor_of(seat.account) == nullptr &&
               house.now() - (seen != house.last_seen.end() ? seen->second : house.started_at) >=
                   limits::seconds_until_a_seat_is_left;
    });
    return found == party.seats.end() ? nullptr : &*found;
}

Seat& seat_left_by(House& house, Party& party, std::string_view name) {
    const auto found = std::ranges::find_if(party.seats, [&](const Seat& seat) {
        return seat.account == nobody &&
               text::folded(house.roster.name_of(seat.last_account)) == text::folded(name);
    });
    if (found == party.seats.end()) {
        deny("No free seat was last held by {}.", name);
    }
    return *found;
}

const Programme::Role& role_called(const Programme& programme, std::string_view wish) {
    const auto words = text::plain_words(wish.starts_with("the ") ? wish.substr(4) : wish);
    auto role = std::ranges::find(programme.roles, words,
                                  [](const auto& any) { return text::plain_words(any.name); });
    if (role == programme.roles.end()) {
        role = std::ranges::find_if(programme.roles, [&](const auto& any) {
            return text::has_phrase(text::plain_words(any.name), words);
        });
    }
    if (role == programme.roles.end() || words.empty()) {
        deny(R"(There is no role "{}".)", wish);
    }
    return *role;
}

Event list_of_roles(const Errand& errand) {
    Event event{.kind = EventKind::options,
                .text = fmt::format(R"(Choose a role with "{} role ROLE":)", errand.typed("party")),
                .cue = "Roles"};
    for (const auto& role : errand.house.rules.programme.roles) {
        event.text += '\n' + role.text;
        event.options.push_back(party_option("Be the " + role.name, "role " + role.name));
    }
    return event;
}

}  // namespace

const Member& member_called(Errand& errand, Party& party, std::string_view name) {
    const Member& member = text::folded(name) == "me" ? *errand.caller : errand.player_called(name);
    if (party.membership_of(member.account) == nullptr) {
        deny("{} is not in the party.", member.name);
    }
    return member;
}

void sit(Errand& errand, Party& party, std::string_view last_actor) {
    const AccountId account = errand.caller->account;
    if (party.seat_of(account) != nullptr && last_actor.empty()) {
        deny("You have {} already.", a_seat(errand.house));
    }
    if (party.mode == Mode::king && party.host != account) {
        throw Denial{"In king mode only the party's host gives seats.", cues::forbidden};
    }
    if (!last_actor.empty() && (party.has_free_seat() || party.seat_of(account) != nullptr)) {
        give(errand, party, seat_left_by(errand.house, party, last_actor), account);
        return;
    }
    Seat* seat = party.has_free_seat() ? &party.free_seat_for(account, errand.house.roster)
                                       : long_left_seat(errand.house, party);
    if (seat == nullptr) {
        deny("No seat is free. One can be taken once its actor has been away for {} minutes.",
             limits::seconds_until_a_seat_is_left / 60);
    }
    give(errand, party, *seat, account);
}

void stand(Errand& errand, Party& party, std::string_view /*arguments*/) {
    take_away(errand, party, *errand.caller);
}

void pass_seat(Errand& errand, Party& party, std::string_view name) {
    Seat* seat = party.seat_of(errand.caller->account);
    if (seat == nullptr) {
        throw Denial{"You have no seat to hand on.", cues::forbidden};
    }
    if (party.mode != Mode::tag && party.host != errand.caller->account) {
        throw Denial{party.mode == Mode::king ? "In king mode only the party's host gives seats."
                                              : "In timed mode the clock hands the seats on.",
                     cues::forbidden};
    }
    const Member& next =
        member_called(errand, party, name.starts_with("to ") ? name.substr(3) : name);
    if (party.seat_of(next.account) != nullptr) {
        deny("{} has {} already.", next.name, a_seat(errand.house));
    }
    give(errand, party, *seat, next.account);
}

void assign_seat(Errand& errand, Party& party, std::string_view arguments) {
    const auto [name, holder] = text::first_word(arguments);
    const Member& member = member_called(errand, party, name);
    Seat* seat = nullptr;
    if (!holder.empty()) {
        seat = party.seat_of(member_called(errand, party, holder).account);
    } else if (party.seat_of(member.account) != nullptr) {
        deny("{} has {} already.", member.name, a_seat(errand.house));
    } else if (party.has_free_seat()) {
        seat = &party.free_seat_for(member.account, errand.house.roster);
    } else if (party.seats.size() == 1) {
        seat = &party.seats.front();
    }
    if (seat == nullptr || seat->account == member.account) {
        deny(R"(Say which actor is to make way: "{} seat {} ACTOR".)", errand.typed("party"),
             member.name);
    }
    give(errand, party, *seat, member.account);
}

void unseat(Errand& errand, Party& party, std::string_view name) {
    take_away(errand, party, member_called(errand, party, name));
}

void choose_role(Errand& errand, std::string_view wish) {
    const Programme& programme = errand.house.rules.programme;
    Party* party = errand.house.parties.of(errand.caller->account);
    if (programme.roles.empty()) {
        deny("This world has no roles.");
    }
    if (wish.empty()) {
        errand.answer(list_of_roles(errand));
        return;
    }
    if (party == nullptr || party->has_started) {
        deny("{}", party == nullptr ? "Make or join a party first."
                                    : R"(The game has begun: there, "become ROLE" chooses one.)");
    }
    const Programme::Role& role = role_called(programme, wish);
    Membership& own = *party->membership_of(errand.caller->account);
    const auto takers = [&](const Programme::Role& any) {
        return std::ranges::count(party->members, any.name, &Membership::role) -
               (own.role == any.name ? 1 : 0);
    };
    if (std::ranges::any_of(programme.roles,
                            [&](const auto& other) { return takers(other) < takers(role); })) {
        deny("Somebody is the {} already, and another role is still free.", role.name);
    }
    own.role = role.name;
    errand.writes().emplace_back(own);
    errand.tell(*party, notice(fmt::format("{} will be the {}.", errand.caller->name, role.name)));
    errand.touch(*party);
}

void rotate_seats(Errand& errand, Party& party) {
    House& house = errand.house;
    std::vector<std::string> names;
    for (const AccountId account :
         party.rotate([&](AccountId any) { return house.visitor_of(any) != nullptr; }, house.roster,
                      errand.writes())) {
        names.push_back(house.roster.name_of(account));
    }
    if (!names.empty()) {
        errand.tell(party,
                    notice(fmt::format("Time! It is the turn of {}.", fmt::join(names, ", "))));
        errand.touch(party);
    }
}

}  // namespace stanze::server
