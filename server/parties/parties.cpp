#include "server/parties/parties.hpp"

#include <algorithm>

#include "schema/text/text.hpp"

namespace stanze::server {

Parties::Parties(const Saved& saved) {
    for (const Charter& charter : saved.charters) {
        insert(charter);
    }
    for (const Seat& seat : saved.seats) {
        if (Party* party = find(seat.game)) {
            party->seats.push_back(seat);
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

Party* Parties::find(GameId game) {
    const auto found = parties_.find(game);
    return found == parties_.end() ? nullptr : &found->second;
}

Party* Parties::named(std::string_view name) {
    const auto found = by_name_.find(text::folded(name));
    return found == by_name_.end() ? nullptr : find(found->second);
}

Party* Parties::of(AccountId account) {
    const auto found = by_member_.find(account);
    return found == by_member_.end() ? nullptr : find(found->second);
}

Party& Parties::insert(const Charter& charter) {
    last_game_ = std::max(last_game_, charter.game);
    by_name_[text::folded(charter.name)] = charter.game;
    names_.insert(charter.name);
    return parties_[charter.game] = {charter};
}

Party& Parties::found(Charter charter, Writes& writes) {
    charter.game = GameId{static_cast<std::int64_t>(last_game_) + 1};
    writes.emplace_back(charter);
    return insert(charter);
}

void Parties::add(Party& party, AccountId account, Writes& writes) {
    party.members.push_back(
        {account, party.game, party.members.empty() ? 0 : party.members.back().position + 1});
    by_member_[account] = party.game;
    writes.emplace_back(party.members.back());
}

void Parties::remove(Party& party, AccountId account, Writes& writes) {
    party.unseat(account, writes);
    std::erase_if(party.members,
                  [&](const Membership& member) { return member.account == account; });
    by_member_.erase(account);
    writes.emplace_back(EndedMembership{account});
    party.replace_host(account, writes);
}

void Parties::end(const Party& party, Writes& writes) {
    const GameId game = party.game;
    writes.emplace_back(EndedParty{game});
    by_name_.erase(text::folded(party.name));
    names_.erase(party.name);
    parties_.erase(game);
}

}  // namespace stanze::server
