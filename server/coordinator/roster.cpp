#include "server/coordinator/roster.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace stanze::server {
namespace {

template <class Id>
Id advance(Id& last) {
    return last = Id{static_cast<std::int64_t>(last) + 1};
}

}  // namespace

Roster::Roster(const Saved& saved, const std::vector<std::string>& npc_names) {
    std::unordered_map<AccountId, EntityId> characters;
    for (const Seat& seat : saved.seats) {
        characters[seat.account] = seat.body;
        last_seat_ = std::max(last_seat_, seat.id);
        last_character_ = std::max(last_character_, seat.character);
    }
    for (const Account& account : saved.accounts) {
        members_[account.address] = {account.id, account.name, characters[account.id]};
        names_.insert(account.name);
        last_account_ = std::max(last_account_, account.id);
    }
    for (const std::string& name : npc_names) {
        names_.insert(name);
    }
}

const Member* Roster::find(const std::string& address) const {
    const auto found = members_.find(address);
    return found == members_.end() ? nullptr : &found->second;
}

const Member& Roster::admit(const Caller& caller, Writes& writes) {
    const bool is_player = caller.body.empty();
    const AccountId account = advance(last_account_);
    const CharacterId character = advance(last_character_);
    Member member{.account = account,
                  .name = is_player ? free_name_near(caller.name, account) : "",
                  .character = is_player ? EntityId::of_player(character) : caller.body};
    names_.insert(member.name);
    writes.emplace_back(Account{account, caller.address, member.name});
    writes.emplace_back(Seat{advance(last_seat_), open_game, character, member.character, account});
    return members_[caller.address] = std::move(member);
}

std::string Roster::free_name_near(const std::string& wish, AccountId account) const {
    const auto is_free = [this](const std::string& name) {
        return check_player_name(name) && !names_.contains(name);
    };
    if (is_free(wish)) {
        return wish;
    }
    constexpr int most_namesakes = 9;
    for (int number = 2; number <= most_namesakes && check_player_name(wish); ++number) {
        if (std::string name = fmt::format("{}{}", wish, number); is_free(name)) {
            return name;
        }
    }
    for (auto number = static_cast<std::int64_t>(account);; ++number) {
        if (std::string name = fmt::format("guest{}", number); is_free(name)) {
            return name;
        }
    }
}

}  // namespace stanze::server
