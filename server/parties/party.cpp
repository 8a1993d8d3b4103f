#include "server/parties/party.hpp"

#include <algorithm>

namespace stanze::server {

Membership* Party::membership_of(AccountId account) {
    const auto found = std::ranges::find(members, account, &Membership::account);
    return found == members.end() ? nullptr : &*found;
}

Seat* Party::seat_of(AccountId account) {
    const auto found = std::ranges::find(seats, account, &Seat::account);
    return found == seats.end() ? nullptr : &*found;
}

int Party::actors() const {
    return static_cast<int>(std::ssize(seats) - std::ranges::count(seats, nobody, &Seat::account));
}

bool Party::welcomes(AccountId account) const {
    const auto pass = passes.find(account);
    return account == host || (pass == passes.end() ? !is_private : pass->second);
}

std::vector<AccountId> Party::member_accounts() const {
    std::vector<AccountId> accounts;
    std::ranges::transform(members, std::back_inserter(accounts), &Membership::account);
    return accounts;
}

std::vector<AccountId> Party::actor_accounts() const {
    std::vector<AccountId> accounts;
    std::ranges::transform(seats, std::back_inserter(accounts), &Seat::account);
    std::erase(accounts, nobody);
    return accounts;
}

std::vector<AccountId> Party::spectator_accounts() const {
    std::vector<AccountId> accounts = member_accounts();
    std::erase_if(accounts, [this](AccountId account) {
        return std::ranges::count(seats, account, &Seat::account) > 0;
    });
    return accounts;
}

Seat& Party::free_seat_for(AccountId account, Roster& roster) {
    const auto last = std::ranges::find_if(seats, [&](const Seat& seat) {
        return seat.account == nobody && seat.last_account == account;
    });
    Seat* found = last != seats.end() ? &*last : seat_of(nobody);
    return found != nullptr ? *found : seats.emplace_back(roster.new_seat(game));
}

void Party::give(Seat& seat, AccountId account, Writes& writes) {
    const AccountId holder = seat.account;
    Seat* own = seat_of(account);
    if (own != nullptr && holder != nobody) {
        own->account = holder;
        writes.emplace_back(*own);
    } else if (own != nullptr || holder != nobody) {
        unseat(own != nullptr ? account : holder, writes);
    }
    seat.account = account;
    writes.emplace_back(seat);
    send_to_back(account, writes);
}

void Party::give_free_seat(AccountId account, Roster& roster, Writes& writes) {
    give(free_seat_for(account, roster), account, writes);
}

void Party::unseat(AccountId account, Writes& writes) {
    if (Seat* seat = seat_of(account)) {
        seat->account = nobody;
        seat->last_account = account;
        writes.emplace_back(*seat);
        membership_of(account)->follows = seat->id;
        send_to_back(account, writes);
    }
}

void Party::replace_host(AccountId account, Writes& writes) {
    if (host == account && !members.empty()) {
        host = members.front().account;
        store_charter(writes);
    }
}

void Party::give_pass(AccountId account, bool is_welcome, Writes& writes) {
    passes[account] = is_welcome;
    writes.emplace_back(Pass{game, account, is_welcome});
}

void Party::send_to_back(AccountId account, Writes& writes) {
    const auto member = std::ranges::find(members, account, &Membership::account);
    member->position = members.back().position + 1;
    std::rotate(member, member + 1, members.end());
    writes.emplace_back(members.back());
}

std::vector<AccountId> Party::rotate(const std::function<bool(AccountId)>& is_present,
                                     Roster& roster, Writes& writes) {
    std::vector<AccountId> waiting = spectator_accounts();
    std::erase_if(waiting, std::not_fn(is_present));
    waiting.resize(std::min(waiting.size(), static_cast<std::size_t>(capacity)));
    std::vector<AccountId> holders = member_accounts();
    std::erase_if(holders, [this](AccountId account) { return seat_of(account) == nullptr; });
    std::ranges::stable_partition(holders, std::not_fn(is_present));
    auto next = holders.begin();
    for (const AccountId account : waiting) {
        give(has_free_seat() ? free_seat_for(account, roster) : *seat_of(*next++), account, writes);
    }
    return waiting;
}

}  // namespace stanze::server
