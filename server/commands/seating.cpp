#include <algorithm>

#include <fmt/core.h>

#include "schema/text/text.hpp"
#include "server/commands/functions.hpp"
#include "server/sessions/party_list.hpp"

namespace stanze::server {
namespace {

const char* a_seat(const CommandContext& context) {
    return context.game_info().has_shared_keyboard ? "the keyboard" : "a seat";
}

// Null stands for a free seat.
void give(CommandContext& context, const Party& party, const Seat* seat, AccountId account) {
    const Roster& roster = context.roster;
    if (party.membership_of(account)->is_visit()) {
        deny("{} is only looking in, and so takes no seat.", roster.name_of(account));
    }
    context.tell_party(party, "{} takes {}{}.", roster.name_of(account), a_seat(context),
                       seat == nullptr || seat->account == nobody
                           ? ""
                           : " over from " + roster.name_of(seat->account));
    context.parties.give_seat(party, account, seat);
    context.touch(party);
}

void take_away(CommandContext& context, const Party& party, const Member& actor) {
    if (party.seat_of(actor.account) == nullptr) {
        deny("{} a spectator already.", &actor == context.caller ? "You are" : actor.name + " is");
    }
    context.parties.unseat(party, actor.account);
    context.tell_party(party, "{} is a spectator now.", actor.name);
    context.touch(party);
}

// Without this, a party would be stuck once its leader and its actors had gone.
const Seat* long_left_seat(const ServerState& state, const Party& party) {
    return find_where(party.seats, [&](const Seat& seat) {
        return seat.account != nobody && state.user_of(seat.account) == nullptr &&
               state.now() - std::max(state.presence.last_seen(seat.account), state.started_at) >=
                   limits::seconds_until_a_seat_is_left;
    });
}

const Seat& seat_left_by(const CommandContext& context, const Party& party, std::string_view name) {
    const auto found = std::ranges::find_if(party.seats, [&](const Seat& seat) {
        return seat.account == nobody &&
               text::folded(context.roster.name_of(seat.last_account)) == text::folded(name);
    });
    if (found == party.seats.end()) {
        deny("No free seat was last held by {}.", name);
    }
    return *found;
}

const GameInfo::Role& role_called(const GameInfo& game_info, std::string_view wish) {
    const auto words = text::plain_words(wish.starts_with("the ") ? wish.substr(4) : wish);
    auto role = std::ranges::find(game_info.roles, words,
                                  [](const auto& any) { return text::plain_words(any.name); });
    if (role == game_info.roles.end()) {
        role = std::ranges::find_if(game_info.roles, [&](const auto& any) {
            return text::has_phrase(text::plain_words(any.name), words);
        });
    }
    if (role == game_info.roles.end() || words.empty()) {
        deny(R"(There is no role "{}".)", wish);
    }
    return *role;
}

Event list_of_roles(const CommandContext& context) {
    Event event{
        .kind = EventKind::options,
        .text = fmt::format(R"(Choose a role with "{} role ROLE":)", context.typed("party")),
        .cue = "Roles"};
    for (const auto& role : context.game_info().roles) {
        event.text += '\n' + role.text;
        event.options.push_back(party_option("Be the " + role.name, "role " + role.name));
    }
    return event;
}

void rotate_seats(CommandContext& context, const Party& party) {
    const auto is_present = [&](AccountId account) {
        return context.state.user_of(account) != nullptr;
    };
    std::vector<std::string> names;
    for (const AccountId account : context.parties.rotate(party, is_present)) {
        names.push_back(context.roster.name_of(account));
    }
    if (!names.empty()) {
        context.tell_party(party, "Time! It is the turn of {}.", text::join(names, ", "));
        context.touch(party);
    }
}

}  // namespace

const Member& member_called(CommandContext& context, const Party& party, std::string_view name) {
    const Member& member =
        text::folded(name) == "me" ? *context.caller : context.player_called(name);
    if (party.membership_of(member.account) == nullptr) {
        deny("{} is not in the party.", member.name);
    }
    return member;
}

void sit(CommandContext& context, const Party& party, std::string_view last_actor) {
    const AccountId account = context.account();
    if (party.seat_of(account) != nullptr && last_actor.empty()) {
        deny("You have {} already.", a_seat(context));
    }
    if (party.mode == Mode::king && party.leader != account) {
        forbid("In king mode only the party's host gives seats.");
    }
    if (!last_actor.empty() && (party.has_free_seat() || party.seat_of(account) != nullptr)) {
        give(context, party, &seat_left_by(context, party, last_actor), account);
        return;
    }
    const Seat* seat = party.has_free_seat() ? nullptr : long_left_seat(context.state, party);
    if (seat == nullptr && !party.has_free_seat()) {
        deny("No seat is free. One can be taken once its actor has been away for {} minutes.",
             limits::seconds_until_a_seat_is_left / 60);
    }
    give(context, party, seat, account);
}

void stand(CommandContext& context, const Party& party, std::string_view /*arguments*/) {
    require_freedom_to_go(context);
    take_away(context, party, *context.caller);
}

void pass_seat(CommandContext& context, const Party& party, std::string_view name) {
    const Seat* seat = party.seat_of(context.account());
    if (seat == nullptr) {
        forbid("You have no seat to hand on.");
    }
    if (party.mode != Mode::tag && party.leader != context.account()) {
        forbid("{}", party.mode == Mode::king ? "In king mode only the party's host gives seats."
                                              : "In timed mode the clock hands the seats on.");
    }
    const Member& next =
        member_called(context, party, name.starts_with("to ") ? name.substr(3) : name);
    if (party.seat_of(next.account) != nullptr) {
        deny("{} has {} already.", next.name, a_seat(context));
    }
    give(context, party, seat, next.account);
}

void assign_seat(CommandContext& context, const Party& party, std::string_view arguments) {
    const auto [name, holder] = text::first_word(arguments);
    const Member& member = member_called(context, party, name);
    const Seat* seat = nullptr;
    if (!holder.empty()) {
        seat = party.seat_of(member_called(context, party, holder).account);
    } else if (party.seat_of(member.account) != nullptr) {
        deny("{} has {} already.", member.name, a_seat(context));
    } else if (party.has_free_seat()) {
        give(context, party, nullptr, member.account);
        return;
    } else if (party.seats.size() == 1) {
        seat = &party.seats.front();
    }
    if (seat == nullptr || seat->account == member.account) {
        deny(R"(Say which actor is to make way: "{} seat {} ACTOR".)", context.typed("party"),
             member.name);
    }
    give(context, party, seat, member.account);
}

void unseat(CommandContext& context, const Party& party, std::string_view name) {
    take_away(context, party, member_called(context, party, name));
}

void choose_role(CommandContext& context, std::string_view wish) {
    const GameInfo& game_info = context.game_info();
    const Party* party = context.parties.of(context.account());
    if (game_info.roles.empty()) {
        deny("This world has no roles.");
    }
    if (wish.empty()) {
        context.answer(list_of_roles(context));
        return;
    }
    if (party == nullptr || party->has_started) {
        deny("{}", party == nullptr ? "Make or join a party first."
                                    : R"(The game has begun: there, "become ROLE" chooses one.)");
    }
    const GameInfo::Role& role = role_called(game_info, wish);
    const Membership& own = *party->membership_of(context.account());
    const auto takers = [&](const GameInfo::Role& any) {
        return std::ranges::count(party->members, any.name, &Membership::role) -
               (own.role == any.name ? 1 : 0);
    };
    if (std::ranges::any_of(game_info.roles,
                            [&](const auto& other) { return takers(other) < takers(role); })) {
        deny("Somebody is the {} already, and another role is still free.", role.name);
    }
    context.parties.set_role(*party, own.account, role.name);
    context.tell_party(*party, "{} will be the {}.", context.caller->name, role.name);
    context.touch(*party);
}

void rotate_timed_seats(const CommandScope& scope) {
    if (scope.games.is_paused()) {
        return;
    }
    for (const auto& [game, instance] : scope.games.all()) {
        const Party* party = instance.has_people() ? scope.parties.find(game) : nullptr;
        if (party != nullptr && party->mode == Mode::timed && scope.parties.count_second(*party)) {
            CommandContext context(scope, nullptr, /*is_disk_current=*/false);
            context.run([&] { rotate_seats(context, *party); }, {});
        }
    }
}

}  // namespace stanze::server
