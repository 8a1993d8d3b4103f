#include "server/state/parties.hpp"

#include "schema/text/text.hpp"

namespace stanze::server {

Parties::Parties(Journal& journal, Roster& roster, const Saved& saved)
    : journal_(&journal), roster_(&roster) {
    for (const PartySettings& settings : saved.parties) {
        insert(settings);
    }
    for (const Seat& seat : saved.seats) {
        if (const Party* party = find(seat.game)) {
            own(*party).seats.push_back(seat);
        }
    }
    for (const Membership& membership : saved.memberships) {
        parties_.at(membership.game).members.push_back(membership);
        by_member_[membership.account] = membership.game;
    }
    for (const Pass& pass : saved.passes) {
        parties_.at(pass.game).passes[pass.account] = pass.is_welcome;
    }
    for (const Save& save : saved.saves) {
        parties_.at(save.game).saves.push_back(save);
    }
}

const Party* Parties::named(std::string_view name) const {
    return find(value_under(by_name_, text::folded(name)));
}

Membership& Parties::own(const Party& party, AccountId account) {
    return *std::ranges::find(own(party).members, account, &Membership::account);
}

const Party& Parties::insert(const PartySettings& settings) {
    last_game_ = std::max(last_game_, settings.game);
    by_name_[text::folded(settings.name)] = settings.game;
    names_.insert(settings.name);
    return parties_[settings.game] = {settings};
}

const Party& Parties::found(PartySettings settings) {
    settings.game = GameId{static_cast<std::int64_t>(last_game_) + 1};
    store(settings);
    return insert(settings);
}

void Parties::disband(const Party& party) {
    own(party).has_ended = true;
    while (!party.members.empty()) {
        remove(party, party.members.back().account);
    }
}

void Parties::erase(const Party& party) {
    const GameId game = party.game;
    journal_->add(EndedParty{game});
    by_name_.erase(text::folded(party.name));
    names_.erase(party.name);
    parties_.erase(game);
}

void Parties::add(const Party& party, AccountId account, GameId home) {
    own(party).members.push_back(
        {.account = account,
         .game = party.game,
         .position = party.members.empty() ? 0 : party.members.back().position + 1,
         .home = home});
    by_member_[account] = party.game;
    journal_->add(party.members.back());
}

void Parties::remove(const Party& party, AccountId account) {
    unseat(party, account);
    std::erase_if(own(party).members,
                  [&](const Membership& member) { return member.account == account; });
    by_member_.erase(account);
    journal_->add(EndedMembership{account});
    replace_leader(party, account);
}

void Parties::replace_leader(const Party& party, AccountId account) {
    if (party.leader == account && !party.members.empty()) {
        set(party, &PartySettings::leader, party.members.front().account);
    }
}

void Parties::give_pass(const Party& party, AccountId account, bool is_welcome) {
    own(party).passes[account] = is_welcome;
    journal_->add(Pass{party.game, account, is_welcome});
}

void Parties::forget_passes(AccountId account) {
    for (auto& [game, party] : parties_) {
        party.passes.erase(account);
    }
}

void Parties::set_role(const Party& party, AccountId account, std::string role) {
    own(party, account).role = std::move(role);
    journal_->add(own(party, account));
}

void Parties::follow(const Party& party, AccountId account, SeatId seat) {
    own(party, account).follows = seat;
    journal_->add(own(party, account));
}

const Seat& Parties::free_seat_for(const Party& party, AccountId account) {
    const auto last = std::ranges::find_if(party.seats, [&](const Seat& seat) {
        return seat.account == nobody && seat.last_account == account;
    });
    const Seat* found = last != party.seats.end() ? &*last : party.seat_of(nobody);
    return found != nullptr ? *found : own(party).seats.emplace_back(roster_->new_seat(party.game));
}

void Parties::put(const Party& party, const Seat& seat, AccountId account, AccountId last_account) {
    Seat& changed = *std::ranges::find(own(party).seats, seat.id, &Seat::id);
    changed.account = account;
    changed.last_account = last_account;
    journal_->add(changed);
}

void Parties::give_seat(const Party& party, AccountId account, const Seat* seat) {
    const Seat& given = seat != nullptr ? *seat : free_seat_for(party, account);
    const AccountId holder = given.account;
    const Seat* former = party.seat_of(account);
    if (former != nullptr && holder != nobody) {
        put(party, *former, holder, former->last_account);
    } else if (former != nullptr || holder != nobody) {
        unseat(party, former != nullptr ? account : holder);
    }
    put(party, given, account, given.last_account);
    send_to_back(party, account);
}

void Parties::unseat(const Party& party, AccountId account) {
    if (const Seat* seat = party.seat_of(account)) {
        put(party, *seat, nobody, account);
        own(party, account).follows = seat->id;
        send_to_back(party, account);
    }
}

void Parties::send_to_back(const Party& party, AccountId account) {
    std::vector<Membership>& members = own(party).members;
    const auto member = std::ranges::find(members, account, &Membership::account);
    member->position = members.back().position + 1;
    std::rotate(member, member + 1, members.end());
    journal_->add(members.back());
}

bool Parties::count_second(const Party& party) {
    if (++own(party).seconds_into_turn >= party.turn_seconds) {
        restart_turn(party);
    }
    return party.seconds_into_turn == 0;
}

std::vector<AccountId> Parties::rotate(const Party& party,
                                       const std::function<bool(AccountId)>& is_present) {
    std::vector<AccountId> waiting = party.spectator_accounts();
    std::erase_if(waiting, [&](AccountId account) {
        return !is_present(account) || party.membership_of(account)->is_visit();
    });
    waiting.resize(std::min(waiting.size(), static_cast<std::size_t>(party.capacity)));
    std::vector<AccountId> holders = party.member_accounts();
    std::erase_if(holders, [&](AccountId account) { return party.seat_of(account) == nullptr; });
    std::ranges::stable_partition(holders, std::not_fn(is_present));
    auto next = holders.begin();
    for (const AccountId account : waiting) {
        give_seat(party, account, party.has_free_seat() ? nullptr : party.seat_of(*next++));
    }
    return waiting;
}

// A save that is replaced keeps its spelling, which is its key in the store.
const Save& Parties::list_save(const Party& party, std::string_view name, std::int64_t now) {
    const Save* old = party.save_called(name);
    Save save{party.game, old != nullptr ? old->name : std::string(name), now};
    std::erase_if(own(party).saves, [&](const Save& other) { return other.name == save.name; });
    return own(party).saves.emplace_back(std::move(save));
}

void Parties::save(const Party& party, std::string_view name, std::int64_t now) {
    journal_->add(list_save(party, name, now));
}

void Parties::load(const Party& party, std::string name, std::string_view keep_as,
                   std::int64_t now) {
    journal_->add(
        LoadedSave{party.game, std::move(name),
                   keep_as.empty() ? std::nullopt : std::optional(list_save(party, keep_as, now))});
}

void Parties::delete_save(const Party& party, const Save& save) {
    journal_->add(DeletedSave{party.game, save.name});
    own(party).saves.erase(party.saves.begin() + (&save - party.saves.data()));
}

}  // namespace stanze::server
