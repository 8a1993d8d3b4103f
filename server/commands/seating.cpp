#include <algorithm>

#include <fmt/core.h>

#include "schema/text/text.hpp"
#include "server/commands/functions.hpp"
#include "server/sessions/party_list.hpp"

namespace stanze::server {
namespace {

// At a shared keyboard, the one seat is the right to type.
bool is_keyboard(const CommandContext& context) {
    return context.game_info().has_shared_keyboard;
}

// Null stands for a free seat.
void give(CommandContext& context, const Party& party, const Seat* seat, AccountId account) {
    const Roster& roster = context.roster;
    if (party.membership_of(account)->is_visit()) {
        deny("seats.visitor"_msg, {{"name", roster.name_of(account)}});
    }
    const AccountId holder = seat != nullptr ? seat->account : nobody;
    context.tell_party(party, holder == nobody ? "seats.takes"_msg : "seats.takes_over"_msg,
                       {{"name", roster.name_of(account)},
                        {"keyboard", is_keyboard(context)},
                        {"holder", roster.name_of(holder)}});
    context.parties.give_seat(party, account, seat);
    context.touch(party);
}

void take_away(CommandContext& context, const Party& party, const Member& actor) {
    if (party.seat_of(actor.account) == nullptr) {
        deny(&actor == context.caller ? "seats.you_watch_already"_msg : "seats.watches_already"_msg,
             {{"name", actor.name}});
    }
    context.parties.unseat(party, actor.account);
    context.tell_party(party, "seats.watches"_msg, {{"name", actor.name}});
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
        deny("seats.not_left_by"_msg, {{"name", name}});
    }
    return *found;
}

// A role answers to its name in the typist's language, and to the author's.
const GameInfo::Role& role_called(const CommandContext& context, std::string_view wish) {
    const GameInfo& game_info = context.game_info();
    const auto words = text::plain_words(without_keyword(wish, "the", context.typed_in));
    const auto find_role = [&](const auto& fits) {
        return find_where(game_info.roles, [&](const GameInfo::Role& any) {
            return fits(text::plain_words(game_info.translated(any.name, context.typed_in))) ||
                   fits(text::plain_words(any.name));
        });
    };
    const GameInfo::Role* role = find_role([&](const auto& name) { return name == words; });
    if (role == nullptr) {
        role = find_role([&](const auto& name) { return text::has_phrase(name, words); });
    }
    if (role == nullptr || words.empty()) {
        deny("seats.unknown_role"_msg, {{"role", wish}});
    }
    return *role;
}

Telling list_of_roles(const CommandContext& context) {
    std::vector<Message> lines{{"seats.roles"_msg, {{"party", context.typed("party")}}}};
    Event event{.kind = EventKind::options,
                .cue = in_words(context.language, "party_menu.roles"_msg)};
    for (const auto& role : context.game_info().roles) {
        lines.push_back(Message::verbatim(role.text(context.language)));
        event.options.push_back(role_option(context.state, role.name, context.language));
    }
    return {Message::joined(std::move(lines), "\n"), std::move(event)};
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
        context.tell_party(party, "seats.time"_msg, {{"names", text::join(names, ", ")}});
        context.touch(party);
    }
}

}  // namespace

const Member& member_called(CommandContext& context, const Party& party, std::string_view name) {
    const Member& member = context.player_or_self(name);
    if (party.membership_of(member.account) == nullptr) {
        deny("seats.not_in_party"_msg, {{"name", member.name}});
    }
    return member;
}

void sit(CommandContext& context, const Party& party, std::string_view last_actor) {
    const AccountId account = context.account();
    if (party.seat_of(account) != nullptr && last_actor.empty()) {
        deny("seats.you_have_one"_msg, {{"keyboard", is_keyboard(context)}});
    }
    if (party.mode == Mode::king && party.leader != account) {
        forbid("seats.king_mode"_msg);
    }
    if (!last_actor.empty() && (party.has_free_seat() || party.seat_of(account) != nullptr)) {
        give(context, party, &seat_left_by(context, party, last_actor), account);
        return;
    }
    const Seat* seat = party.has_free_seat() ? nullptr : long_left_seat(context.state, party);
    if (seat == nullptr && !party.has_free_seat()) {
        deny("seats.none_free"_msg, {{"minutes", limits::seconds_until_a_seat_is_left / 60}});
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
        forbid("seats.none_to_pass"_msg);
    }
    if (party.mode != Mode::tag && party.leader != context.account()) {
        forbid(party.mode == Mode::king ? "seats.king_mode"_msg : "seats.timed_mode"_msg);
    }
    const Member& next =
        member_called(context, party, without_keyword(name, "to", context.typed_in));
    if (party.seat_of(next.account) != nullptr) {
        deny("seats.has_one"_msg, {{"name", next.name}, {"keyboard", is_keyboard(context)}});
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
        deny("seats.has_one"_msg, {{"name", member.name}, {"keyboard", is_keyboard(context)}});
    } else if (party.has_free_seat()) {
        give(context, party, nullptr, member.account);
        return;
    } else if (party.seats.size() == 1) {
        seat = &party.seats.front();
    }
    if (seat == nullptr || seat->account == member.account) {
        deny("seats.whose"_msg, {{"party", context.typed("party")}, {"name", member.name}});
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
        deny("seats.no_roles"_msg);
    }
    if (wish.empty()) {
        context.answer(list_of_roles(context));
        return;
    }
    if (party == nullptr || party->has_started) {
        deny(party == nullptr ? "seats.needs_party"_msg : "seats.too_late_for_role"_msg);
    }
    const GameInfo::Role& role = role_called(context, wish);
    const Membership& own = *party->membership_of(context.account());
    const auto takers = [&](const GameInfo::Role& any) {
        return std::ranges::count(party->members, any.name, &Membership::role) -
               (own.role == any.name ? 1 : 0);
    };
    if (std::ranges::any_of(game_info.roles,
                            [&](const auto& other) { return takers(other) < takers(role); })) {
        deny("seats.role_taken"_msg, {{"role", game_info.translated(role.name, context.language)}});
    }
    context.parties.set_role(*party, own.account, role.name);
    const auto news = [&](Language language) {
        return Message(
            "seats.role_chosen"_msg,
            {{"name", context.caller->name}, {"role", game_info.translated(role.name, language)}});
    };
    context.tell(*party, {.text_for = news});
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
