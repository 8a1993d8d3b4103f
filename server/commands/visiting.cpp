#include "server/commands/functions.hpp"
#include "server/commands/groups.hpp"
#include "server/games/scorekeeping.hpp"

namespace stanze::server {
namespace {

// Unlike leaving, this keeps the leader of their own party in office, since they will come back.
void step_out(CommandContext& context, AccountId account) {
    if (const Party* party = context.parties.of(account)) {
        const bool is_leader = party->leader == account;
        const bool is_visit = party->membership_of(account)->is_visit();
        context.touch(*party);
        context.parties.remove(*party, account);
        if (is_leader && !is_visit) {
            context.parties.set(*party, &PartySettings::leader, account);
        }
        if (is_visit) {
            context.tell_party(*party, "visit.over"_msg,
                               {{"name", context.roster.name_of(account)}});
        }
    }
}

const Member& visitor_of(const CommandContext& context) {
    if (context.user() == nullptr) {
        deny("visit.not_in_game"_msg, {{"mod", context.typed("mod")}});
    }
    return *context.caller;
}

}  // namespace

void look_in(CommandContext& context, std::string_view name) {
    const AccountId account = visitor_of(context).account;
    const Target target = target_called(context, name);
    if (target.party == nullptr || !target.party->has_started) {
        deny(target.party == nullptr ? "visit.open_game"_msg : "coaching.not_started"_msg,
             {{"name", target.name}});
    }
    const Party& party = *target.party;
    const Party* own = context.parties.of(account);
    GameId home = open_game;
    if (own != nullptr) {
        const Membership& membership = *own->membership_of(account);
        home = membership.is_visit() ? membership.home : own->game;
    }
    if (home == party.game) {
        deny("visit.own_party"_msg, {{"name", party.name}});
    }
    if (own != &party) {
        step_out(context, account);
        context.tell_party(party, "visit.begins"_msg, {{"name", context.caller->name}});
        context.parties.add(party, account, home);
    }
    const std::vector<const OnlineUser*> players = present_players(context, target);
    const Member* followed = players.empty() ? target.player : players.front()->member;
    if (const Seat* seat = followed != nullptr ? party.seat_of(followed->account) : nullptr) {
        context.parties.follow(party, account, seat->id);
    }
    context.touch(party);
    context.audit("look", nobody, party.name);
    context.answer("visit.you_look_in"_msg, {{"name", party.name}});
}

void come_back(CommandContext& context, std::string_view /*arguments*/) {
    if (!is_visiting(context.state, visitor_of(context))) {
        deny("visit.none"_msg);
    }
    context.answer("visit.you_stop"_msg, {{"name", context.parties.of(context.account())->name}});
    end_visit(context, context.account());
}

void end_visit(CommandContext& context, AccountId account) {
    const GameId game = context.parties.of(account)->membership_of(account)->home;
    step_out(context, account);
    const Party* home = context.parties.find(game);
    if (home == nullptr || home->has_ended) {
        return;
    }
    context.parties.add(*home, account);
    if (home->has_free_seat() && std::ranges::any_of(home->seats, [&](const Seat& seat) {
            return seat.account == nobody && seat.last_account == account;
        })) {
        context.parties.give_seat(*home, account);
    }
    context.touch(*home);
}

}  // namespace stanze::server
